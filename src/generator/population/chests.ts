import { type Point, pointAt, Tile } from '../../core/grid.ts';
import { roundByChance } from '../../core/random.ts';
import { alcoveBeside, CLOSE_BY, isAlcove, searchOutward } from './alcoves.ts';
import { type CarvedRoom, Near, scatterOnFloor } from './carved-room.ts';
import { findHideaways } from './hideaways.ts';

const CHESTS_APART = 6;
const HOARD_OFFSET = 3;
/** How many floor tiles are searched when no alcove is close by. */
const FAR_AFIELD = 80;

function putChest({ room, claims, record }: CarvedRoom, index: number): void {
  const chest = pointAt(room, index);
  room.tiles[index] = Tile.Chest;
  room.chests.push(chest);
  claims.claim(chest, CHESTS_APART, Near.Chest);
  record?.({ type: 'chest', ...chest });
}

/** Cuts a chest into the nearest wall that will take one, searching up to `most` floor tiles. */
function cutAlcoveNear(carved: CarvedRoom, start: number, most: number): boolean {
  return searchOutward(carved.room, start, most, (index) => {
    const alcove = alcoveBeside(carved.room, index);
    if (alcove >= 0) putChest(carved, alcove);
    return alcove >= 0;
  });
}

function isTip({ room, claims }: CarvedRoom, index: number): boolean {
  const isTaken = ({ x, y }: Point): boolean => y * room.width + x === index;
  return isAlcove(room, index) && claims.isClear(index, Near.Landing) && !room.enemies.some(isTaken);
}

/** A chest in the north wall on each side of the centre. */
export function placeHoard(carved: CarvedRoom): void {
  const { room, params } = carved;
  if (params.chestRate === 0) return;
  for (const x of [(room.width >> 1) - HOARD_OFFSET, (room.width >> 1) + HOARD_OFFSET]) {
    let index = room.width + x;
    while (room.tiles[index + room.width] === Tile.Wall) index += room.width;
    cutAlcoveNear(carved, index + room.width, CLOSE_BY);
  }
}

function emptyHideaways(carved: CarvedRoom): number[] {
  if (carved.vacant) return carved.vacant;
  const { deadEnds, detours } = findHideaways(carved);
  return deadEnds.concat(detours);
}

/** Puts a chest in each empty hideaway, and then any that the rate still allows along the way. */
export function placeChests(carved: CarvedRoom): void {
  const random = carved.streams.chests;
  const { room, params, survey, claims } = carved;
  if (params.chestRate === 0) return;
  for (const spot of emptyHideaways(carved)) {
    if (room.tiles[spot] !== Tile.Floor || cutAlcoveNear(carved, spot, CLOSE_BY)) continue;
    // Walls one tile thick hold no alcove, but the tip of a narrow tunnel is one.
    if (isTip(carved, spot)) putChest(carved, spot);
    else cutAlcoveNear(carved, spot, FAR_AFIELD);
  }
  const wanted = roundByChance(random, (survey.count * params.chestRate) / 100);
  scatterOnFloor(
    carved,
    { count: wanted - room.chests.length, random },
    (index) => claims.isClear(index, Near.Chest) && cutAlcoveNear(carved, index, 4),
  );
}
