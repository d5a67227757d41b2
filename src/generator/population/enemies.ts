import { dwellersOf } from '../../content/creatures.ts';
import { ROOM_KINDS } from '../../content/room-kinds.ts';
import { pointAt, Tile } from '../../core/grid.ts';
import { pick, type Random, roundByChance } from '../../core/random.ts';
import { alcoveBeside, CLOSE_BY, searchOutward } from './alcoves.ts';
import { type CarvedRoom, Near, scatterOnFloor } from './carved-room.ts';
import { findHideaways } from './hideaways.ts';

/** This much tunnel holds nobody, so that a small connector is quiet. */
const QUIET_TILES = 40;
/** Depth adds up to half as many again, and half of that by this floor, so that rooms stay readable for ever. */
const HALF_CROWDED_AT = 10;
/** The deepest dead ends are left for chests. */
const DEAD_ENDS_SPARED = 2;
const POSTED_SHARE = 0.6;

function enemyCount({ room, depth, params, survey }: CarvedRoom, random: Random): number {
  const crowding = 1 + (0.5 * (depth - 1)) / (depth - 1 + HALF_CROWDED_AT);
  const mood = 1 + 0.3 * params.variety * (random() * 2 - 1);
  const count = roundByChance(
    random,
    (Math.max(survey.count - QUIET_TILES, 0) * params.enemyDensity * crowding * mood) / 100,
  );
  return params.enemyDensity > 0 ? count + (ROOM_KINDS[room.kind].extraEnemies ?? 0) : count;
}

/** Posts enemies in hideaways first, and the rest anywhere along the way. */
export function placeEnemies(carved: CarvedRoom): void {
  const random = carved.streams.enemies;
  const { deadEnds, detours } = findHideaways(carved);
  const { room, params, claims } = carved;
  const dwellers = dwellersOf(room.biome);
  const place = (index: number): boolean => {
    if (room.tiles[index] !== Tile.Floor || !claims.isClear(index, Near.Door | Near.Enemy | Near.Landing)) return false;
    const { x, y } = pointAt(room, index);
    const enemy = { x, y, kind: pick(random, dwellers), followers: [] };
    room.enemies.push(enemy);
    claims.claim(enemy, params.enemySpacing, Near.Enemy);
    carved.record?.({ type: 'enemy', ...enemy });
    return true;
  };

  const count = enemyCount(carved, random);
  const holdsChest = (spot: number): boolean =>
    searchOutward(room, spot, CLOSE_BY, (index) => alcoveBeside(room, index) >= 0);
  const post = (spot: number, most: number): boolean =>
    room.enemies.length < most && searchOutward(room, spot, CLOSE_BY, place);
  // Where the walls are too thin or too round for an alcove, only an enemy can make the walk worth it.
  const spared = deadEnds.slice(0, DEAD_ENDS_SPARED);
  carved.vacant = detours
    .concat(deadEnds)
    .filter((spot) => holdsChest(spot) || !post(spot, count))
    .filter((spot) => spared.includes(spot) || !post(spot, count * POSTED_SHARE));
  scatterOnFloor(carved, { count: count - room.enemies.length, random }, place);
}
