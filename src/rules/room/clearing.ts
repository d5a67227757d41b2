import { CREATURES } from '../../content/creatures.ts';
import { REWARDS, type RewardKind } from '../../content/rewards.ts';
import type { Point } from '../../core/grid.ts';
import { distance } from '../../core/vector.ts';
import { wake } from '../enemies/senses.ts';
import type { Source } from '../entities.ts';
import { stockPedestals } from '../offers.ts';
import { safeSpots } from '../space/paths.ts';
import { lookAround } from '../space/sight.ts';
import { indexAt } from '../space/terrain.ts';
import { isCleared, Sight } from '../state.ts';
import type { World } from '../world.ts';
import { emit, keepOnly } from '../world.ts';
import { drop } from './pickups.ts';

/** With this few left in a sealed room, they come to the hero, who never has to search for them. */
const LAST_FEW = 3;
/** A row of pedestals rises within this many tiles of the hero, or else they stand wherever they can. */
const ROW_RANGE = 4;

function placePedestals({ room, hero }: World, count: number): Point[] {
  const isFree = (spot: Point): boolean => !room.traps.some((trap) => indexAt(room, trap) === indexAt(room, spot));
  const spots = safeSpots(room, hero).filter(isFree);
  const free = new Set(spots.map((spot) => indexAt(room, spot)));
  const rowAt = ({ x, y }: Point): Point[] => Array.from({ length: count }, (_, n) => ({ x: x + n - (count >> 1), y }));
  const rows = spots.filter((spot) => distance(spot, hero) <= ROW_RANGE).map(rowAt);
  const row = rows.find((tiles) =>
    tiles.every((tile) => free.has(indexAt(room, tile)) && (distance(tile, hero) > 2 || tile.y < hero.y - 1)),
  );
  return (row ?? spots.slice(0, count)).map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }));
}

function pay(world: World, reward: RewardKind): void {
  const { room, hero } = world;
  const { goods, drops } = REWARDS[reward];
  room.reward = null;
  hero.charges = hero.maxCharges;
  // Nobody should have to comb an empty room for its doors and chests.
  room.sight.fill(Sight.Remembered);
  lookAround(room, hero);
  emit(world, hero, { type: 'cleared', reward });
  if (drops) for (const kind of ['coin', 'heart'] as const) drop(world, hero, { kind, count: drops[kind] });
  if (!goods) return;
  room.pedestals = placePedestals(world, goods.length);
  stockPedestals(world, { goods });
}

/** Opens a sealed room and pays a room's reward, once its last enemy has fallen. */
export function watchClearing(world: World): void {
  const { run, room, hero } = world;
  if (room.sealed && room.enemies.length <= LAST_FEW) for (const enemy of room.enemies) wake(world, enemy);
  if ((!room.sealed && !room.reward) || !isCleared(room) || hero.hp === 0) return;
  // A prize is not taken back by what its guards left in the air.
  const staysOn = ({ source }: { source: Source }): boolean => !(source.cause in CREATURES);
  keepOnly(run.shots, staysOn);
  keepOnly(run.hazards, staysOn);
  keepOnly(run.telegraphs, ({ impact }) => impact !== null && staysOn(impact));
  if (room.reward) pay(world, room.reward);
  if (!room.sealed) return;
  room.sealed = false;
  emit(world, hero, { type: 'unsealed' });
  stockPedestals(world);
}
