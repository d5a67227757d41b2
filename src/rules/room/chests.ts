import type { Point } from '../../core/grid.ts';
import { between, createRandom, pick } from '../../core/random.ts';
import { SIDES } from '../../core/sides.ts';
import { centreOf, distance, nearest, towards } from '../../core/vector.ts';
import { wake } from '../enemies/senses.ts';
import { spawnEnemy } from '../enemies/spawn.ts';
import type { Chest } from '../entities.ts';
import { type Shape, touches } from '../shapes.ts';
import { fits, indexAt, rayLength } from '../space/terrain.ts';
import type { RoomState } from '../state.ts';
import { gemsLeft, giveGem } from '../stats.ts';
import { emit, keepOnly, type World } from '../world.ts';
import { drop } from './pickups.ts';
import { openTile } from './walls.ts';

const COINS = { least: 8, most: 14 };
/** The chances of what lies under the coins. */
const GEM_CHANCE = 0.15;
const HEART_CHANCE = 0.3;
const CHARGE_CHANCE = 0.2;

/** The middle of the open tile beside a chest that is nearest to `from`. */
function frontOf(room: RoomState, chest: Chest, from: Point): Point {
  const beside = SIDES.map(({ dx, dy }) => centreOf({ x: chest.x + dx, y: chest.y + dy }));
  const free = beside.filter((place) => fits(room, place, 0));
  return nearest(from, free) ?? from;
}

function open(world: World, chest: Chest): void {
  const { run, room, hero } = world;
  if (chest.mimic) {
    keepOnly(room.chests, (other) => other !== chest);
    openTile(room, chest);
    wake(world, spawnEnemy(run, room, { kind: 'mimic', at: centreOf(chest) }));
    return;
  }
  chest.open = true;
  emit(world, centreOf(chest), { type: 'chestOpened', id: chest.id });
  const random = createRandom(run.seed, `chest ${run.depth} ${run.room} ${chest.x} ${chest.y}`);
  const front = frontOf(room, chest, hero);
  drop(world, front, { kind: 'coin', count: between(random, COINS.least, COINS.most) });
  const luck = random();
  const gem = pick(random, gemsLeft(hero));
  if (luck < GEM_CHANCE && gem) {
    giveGem(run, gem);
    emit(world, centreOf(chest), { type: 'took', goods: { type: 'gem', id: gem }, found: true });
  } else if (luck < GEM_CHANCE + HEART_CHANCE) drop(world, front, { kind: 'heart', count: 1 });
  else if (luck < GEM_CHANCE + HEART_CHANCE + CHARGE_CHANCE) drop(world, front, { kind: 'charge', count: 1 });
}

export function openChestAt(world: World, point: Point): void {
  const { room } = world;
  const chest = room.chests.find((each) => !each.open && indexAt(room, each) === indexAt(room, point));
  if (chest) open(world, chest);
}

export function openChestsIn(world: World, shape: Shape): void {
  for (const chest of world.room.chests.filter((each) => !each.open)) {
    const centre = centreOf(chest);
    if (!touches(shape, { ...centre, radius: 0.5 })) continue;
    // The chest itself stops the ray, at most half a diagonal short of its middle.
    const limit = distance(shape, centre) - Math.SQRT1_2;
    if (rayLength(world.room, shape, { direction: towards(shape, centre), limit }) >= limit) open(world, chest);
  }
}
