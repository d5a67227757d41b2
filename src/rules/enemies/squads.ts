import { CREATURES, type CreatureKind, isBoss, type Role } from '../../content/creatures.ts';
import type { EliteTrait } from '../../content/elites.ts';
import { ELITE_TRAITS } from '../../content/elites.ts';
import type { Point } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import { pick } from '../../core/random.ts';
import { centreOf, distance, STILL } from '../../core/vector.ts';
import type { Spawn } from '../../generator/layout.ts';
import { eliteChance } from '../difficulty.ts';
import type { Enemy } from '../entities.ts';
import { circle } from '../shapes.ts';
import { canStand, indexAt, isClear, nearestFit, tilesIn } from '../space/terrain.ts';
import type { RoomState, Run } from '../state.ts';
import { newId } from '../state.ts';
import { keepOnly } from '../world.ts';
import { setMode } from './modes.ts';
import { spawnEnemy } from './spawn.ts';

/** From the side of the doors to the back. */
const RANKS: readonly Role[] = ['front', 'swarm', 'ranged', 'support'];
/** Followers stand within this many tiles of the post. */
const SPREAD = 3;
/** How often a follower is an elite, beside a leader. */
const FOLLOWER_ELITES = 0.35;

function rankOf(kind: CreatureKind): number {
  return RANKS.indexOf(CREATURES[kind].squad?.role ?? 'front');
}

/** Stands a squad round its post, with its front towards the doors. */
export function postSquad(run: Run, room: RoomState, { spawn, random }: { spawn: Spawn; random: Random }): void {
  const { kind, followers } = spawn;
  const centre = centreOf(spawn);
  const squad = newId(run);
  const eliteBy = (share: number): EliteTrait | null =>
    !isBoss(kind) && random() < share * eliteChance(run.depth) ? pick(random, ELITE_TRAITS) : null;
  const isFree = (spot: Point): boolean =>
    canStand(room, spot, 0) &&
    isClear(room, centre, spot) &&
    [...room.enemies, ...room.traps].every((other) => indexAt(room, other) !== indexAt(room, spot));
  const fromDoors = (spot: Point): number => Math.min(...room.doors.map((door) => distance(door, spot)));
  const spots = tilesIn(room, circle(centre, SPREAD))
    .map(centreOf)
    .filter(isFree)
    .sort((a, b) => distance(a, centre) - distance(b, centre) || fromDoors(b) - fromDoors(a))
    .slice(0, followers.length + 1)
    .sort((a, b) => fromDoors(a) - fromDoors(b));
  const members = [
    { kind, elite: eliteBy(1) },
    ...followers.map((each) => ({ kind: each, elite: eliteBy(FOLLOWER_ELITES) })),
  ];
  members.sort((a, b) => rankOf(a.kind) - rankOf(b.kind));
  for (const [index, member] of members.entries()) {
    const at = spots[index] ?? centre;
    spawnEnemy(run, room, { ...member, at, post: { ...at, squad } });
  }
}

/** Notes a death, for as long as the rest of its squad stands. */
export function mourn({ enemies, fallen }: RoomState, { kind, post }: Enemy): void {
  if (!post) return;
  if (enemies.some((other) => other.post?.squad === post.squad)) fallen.push({ kind, post });
  else keepOnly(fallen, (other) => other.post.squad !== post.squad);
}

/** Leaving is no free reset: a squad that has not been wiped out is whole again, rested and back at its post. */
export function regroup(run: Run, room: RoomState): void {
  keepOnly(room.enemies, ({ summoner }) => summoner === null);
  for (const enemy of room.enemies) {
    setMode(enemy, 'asleep', 0);
    const { x, y } = enemy.post ?? enemy;
    const place = nearestFit(room, { x, y, radius: enemy.radius });
    Object.assign(enemy, {
      ...place,
      hp: enemy.maxHp,
      push: { ...STILL },
      glide: { ...STILL },
      statuses: [],
      detour: [],
    });
  }
  for (const { kind, post } of room.fallen.splice(0)) spawnEnemy(run, room, { kind, at: post, post }).relief = true;
}
