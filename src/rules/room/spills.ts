import { GROUNDS, Ground } from '../../content/ground.ts';
import { POCKETS, type PocketKind } from '../../content/props.ts';
import type { Point } from '../../core/grid.ts';
import { pointAt, Tile } from '../../core/grid.ts';
import { SIDES } from '../../core/sides.ts';
import { centreOf, scaled, towards } from '../../core/vector.ts';
import { leaveHazard } from '../combat/hazards.ts';
import { fromTower } from '../combat/sources.ts';
import type { Spill } from '../entities.ts';
import { circle } from '../shapes.ts';
import { indexAt } from '../space/terrain.ts';
import type { World } from '../world.ts';
import { keepOnly } from '../world.ts';
import { turnGround } from './ground.ts';

const CLOUD = { radius: 0.75, drift: 0.004 };

/** Starts a spill at `start`. It never flows back through `behind`. */
export function startSpill(
  { room }: World,
  { kind, tiles = POCKETS[kind].tiles }: { kind: PocketKind; tiles?: number },
  { start, behind }: { start: Point; behind?: Point },
): void {
  const found = [...(behind ? [behind] : []), start].map((point) => indexAt(room, point));
  room.spills.push({ kind, found, passed: found.length - 1, left: tiles, age: 0 });
}

/** Covers one tile, and says whether the spill can go on past it. */
function cover(world: World, spill: Spill, tile: number): boolean {
  const { run, room } = world;
  const { leaves } = POCKETS[spill.kind];
  const ground = GROUNDS[room.ground[tile]];
  if (leaves) {
    turnGround(world, tile, leaves);
    // Water and lava stop each other, and both pour into a chasm.
    return !ground.swallows && ground[leaves] !== Ground.Plain;
  }
  const at = centreOf(pointAt(room, tile));
  const drift = scaled(towards(centreOf(pointAt(room, spill.found[0])), at), CLOUD.drift);
  leaveHazard(world, circle(at, CLOUD.radius), { kind: 'gas', source: fromTower(run, 'gas'), drift });
  return true;
}

function flow(world: World, spill: Spill): void {
  const { room } = world;
  const tile = spill.found[spill.passed++];
  spill.left--;
  if (!cover(world, spill, tile)) return;
  for (const { dx, dy } of SIDES) {
    const next = tile + dy * room.width + dx;
    if (room.tiles[next] === Tile.Floor && !spill.found.includes(next)) spill.found.push(next);
  }
}

export function workSpills(world: World): void {
  const { room } = world;
  if (room.spills.length === 0) return;
  for (const spill of room.spills) if (++spill.age % POCKETS[spill.kind].every === 0) flow(world, spill);
  keepOnly(room.spills, ({ left, passed, found }) => left > 0 && passed < found.length);
  if (room.spills.length > 0) return;
  room.unsettled = [];
  room.costRevision++;
}
