import type { EnemyKind } from '../../content/creatures.ts';
import type { Point } from '../../core/grid.ts';
import { pointAt } from '../../core/grid.ts';
import { drawFrom } from '../../core/random.ts';
import { ahead, centreOf, distance, nearest, towards } from '../../core/vector.ts';
import { planRaid } from '../../generator/tunnels/raid.ts';
import { setMode } from '../enemies/modes.ts';
import { wake } from '../enemies/senses.ts';
import { spawnEnemy } from '../enemies/spawn.ts';
import type { Enemy, Raid } from '../entities.ts';
import { safeSpots } from '../space/paths.ts';
import { isInView, remember } from '../space/sight.ts';
import { indexAt, isDiggable } from '../space/terrain.ts';
import { isFighting, newId } from '../state.ts';
import type { World } from '../world.ts';
import { emit, keepOnly } from '../world.ts';
import { breakWall } from './walls.ts';

/** A wave digs in when no more than this many are left. */
const FEW_LEFT = 2;
/** A wave of more than this comes down two tunnels. */
const ONE_TUNNEL = 3;
/** Tunnels come out about this many tiles from the hero: in view, and not on top of them. */
const MOUTH_RANGE = 4;
const MOUTHS_TRIED = 40;
/** In tiles a step. */
const DIGGING_SPEED = 0.075;
/** Steps of warning at the least, and between two of a wave. */
const WARNING = 60;
const FILE_GAP = 14;

function beginRaid(world: World, wave: EnemyKind[], squad: number): void {
  const { run, room, hero } = world;
  const taken = room.raids.map(({ mouth }) => mouth);
  const offRange = (spot: Point): number =>
    Math.abs(distance(spot, hero) - MOUTH_RANGE) + (isInView(room, spot) ? 0 : 2);
  const spots = safeSpots(room, hero).sort((a, b) => offRange(a) - offRange(b));
  const apart = spots.filter((spot) => taken.every((mouth) => distance(mouth, spot) > MOUTH_RANGE));
  const mouths = (apart.length > 0 ? apart : spots).slice(0, MOUTHS_TRIED);
  const tunnel = planRaid(room, {
    mouths: mouths.map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) })),
    keptOut: [...room.pockets, ...room.ore, ...room.torches],
    random: drawFrom(run.random.combat),
  }).map(centreOf);
  // With no rock to dig through, they come up through the floor.
  const mouth = { ...(nearest(tunnel.at(-1) ?? mouths[0], mouths) ?? centreOf(hero)), squad };
  const start = tunnel[0] ?? { x: mouth.x, y: mouth.y };
  if (isDiggable(room, start)) breakWall(world, start, start);
  const raider = spawnEnemy(run, room, { kind: 'raider', at: start, post: mouth });
  const route = [...tunnel, mouth].map((tile) => indexAt(room, tile)).reverse();
  room.raids.push({ digger: raider.id, route, start, mouth, wave, timer: WARNING });
  digOn(world, room.raids[room.raids.length - 1], raider);
  emit(world, start, { type: 'raidBegan' });
}

function digOn(world: World, raid: Raid, raider: Enemy): void {
  const { room } = world;
  const tile = raid.route.at(-1);
  setMode(raider, 'recover', 2);
  raider.pose = 'hidden';
  if (tile === undefined) {
    if (raid.timer === 0) raid.digger = null;
    return;
  }
  const next = centreOf(pointAt(room, tile));
  if (isDiggable(room, next)) breakWall(world, next, raider);
  remember(room, next);
  if (distance(raider, next) <= DIGGING_SPEED) {
    Object.assign(raider, next);
    raid.route.pop();
    return;
  }
  raider.facing = towards(raider, next);
  Object.assign(raider, ahead(raider, raider.facing, DIGGING_SPEED));
}

/** Says whether the raid goes on. */
function carryOn(world: World, raid: Raid): boolean {
  const { run, room } = world;
  if (raid.timer > 0) raid.timer--;
  const raider = room.enemies.find(({ id }) => id === raid.digger);
  if (raider) digOn(world, raid, raider);
  if (raider || raid.timer > 0) return true;
  const kind = raid.wave.shift();
  if (!kind) return false;
  emit(world, raid.start, { type: 'poof' });
  wake(world, spawnEnemy(run, room, { kind, at: raid.start, post: raid.mouth }));
  raid.timer = FILE_GAP;
  return raid.wave.length > 0;
}

export function workRaids(world: World): void {
  const { run, room } = world;
  keepOnly(room.raids, (raid) => carryOn(world, raid));
  if (room.waves.length === 0 || room.raids.length > 0 || room.enemies.length > FEW_LEFT) return;
  if (room.enemies.length > 0 && !isFighting(room)) return;
  const [wave] = room.waves.splice(0, 1);
  const squad = newId(run);
  const half = Math.ceil(wave.length / 2);
  for (const part of wave.length > ONE_TUNNEL ? [wave.slice(0, half), wave.slice(half)] : [wave])
    beginRaid(world, part, squad);
}

/** A raid goes on while the hero is away, and is there at their return. */
export function finishRaids(world: World): void {
  while (world.room.raids.length > 0) keepOnly(world.room.raids, (raid) => carryOn(world, raid));
}
