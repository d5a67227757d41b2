import { Ground } from '../../content/ground.ts';
import type { PropRule } from '../../content/props.ts';
import { PROPS } from '../../content/props.ts';
import type { Point } from '../../core/grid.ts';
import { drawFrom } from '../../core/random.ts';
import type { Vector } from '../../core/vector.ts';
import { ahead, centreOf, dot, nearest, towards } from '../../core/vector.ts';
import type { Prop } from '../../generator/layout.ts';
import { enemiesIn } from '../combat/areas.ts';
import { lobAt, markImpact } from '../combat/impacts.ts';
import { fromTower } from '../combat/sources.ts';
import type { Enemy } from '../entities.ts';
import { circle, lane } from '../shapes.ts';
import { indexAt, rayLength } from '../space/terrain.ts';
import type { World } from '../world.ts';
import { emit, keepOnly } from '../world.ts';
import { setGround } from './ground.ts';
import { drop } from './pickups.ts';
import { startSpill } from './spills.ts';

/** What is struck roughly at an enemy goes exactly at it, as nobody can line up a keg to the degree in a fight. */
const HOMING_COSINE = 0.8;

function markFor(
  world: World,
  from: Point,
  { direction, limit }: { direction: Vector; limit: number },
): Enemy | undefined {
  const inLine = enemiesIn(world, circle(from, limit)).filter(
    (enemy) => dot(towards(from, enemy), direction) > HOMING_COSINE,
  );
  return nearest(from, inLine);
}

function topple(
  world: World,
  from: Point,
  away: Vector,
  { cause, length, width, fuse }: NonNullable<PropRule['topples']>,
): void {
  const mark = markFor(world, from, { direction: away, limit: length });
  const direction = mark ? towards(from, mark) : away;
  const shape = lane(from, direction, { length: rayLength(world.room, from, { direction, limit: length }), width });
  markImpact(world, shape, { fuse, source: fromTower(world.run, cause), topples: true });
}

function setOff(
  world: World,
  from: Point,
  away: Vector | null,
  { cause, flies, radius, fuse }: NonNullable<PropRule['explodes']>,
): void {
  const ray = away && { direction: away, limit: flies };
  const open = ray ? ahead(from, ray.direction, Math.max(0, rayLength(world.room, from, ray) - 0.3)) : from;
  const { x, y } = (ray && markFor(world, from, ray)) ?? open;
  lobAt(world, from, { shot: 'keg', at: { x, y }, radius, fuse, breaks: true, source: fromTower(world.run, cause) });
}

/** Ends a prop. `away` is the way that it is struck, or null where fire has reached it. */
export function smash(world: World, prop: Prop, away: Vector | null): void {
  const { run, room } = world;
  const { topples, explodes, spills, holds } = PROPS[prop.kind];
  const at = centreOf(prop);
  keepOnly(room.props, (other) => other !== prop);
  setGround(world, indexAt(room, prop), Ground.Plain);
  emit(world, at, { type: 'smashed', kind: prop.kind, direction: away ?? { x: 0, y: -1 } });
  if (topples && away) topple(world, at, away, topples);
  if (explodes) setOff(world, at, away, explodes);
  if (spills) startSpill(world, { kind: spills.pocket, tiles: spills.tiles }, { start: at });
  if (!holds) return;
  const random = drawFrom(run.random.loot);
  for (const kind of ['coin', 'heart'] as const) drop(world, at, { kind, count: Number(random() < holds[kind]) });
}
