import { type Point, pointAt, Tile } from '../../core/grid.ts';
import { type Random, roundByChance } from '../../core/random.ts';
import { alcoveBeside, CLOSE_BY, isAlcove, searchOutward } from './alcoves.ts';
import { Near } from './claims.ts';
import { type Site, scatterOnFloor } from './site.ts';

const CHESTS_APART = 6;
const HOARD_OFFSET = 3;
/** How many floor tiles are searched when no alcove is close by. */
const FAR_AFIELD = 80;

function putChest({ room, claims, record }: Site, index: number): void {
  const chest = pointAt(room, index);
  room.tiles[index] = Tile.Chest;
  room.chests.push(chest);
  claims.claim(chest, CHESTS_APART, Near.Chest);
  record?.({ type: 'chest', ...chest });
}

/** Cuts a chest into the nearest wall that will take one, searching up to `most` floor tiles. */
function cutAlcoveNear(site: Site, start: number, most: number): boolean {
  return searchOutward(site.room, start, most, (index) => {
    const alcove = alcoveBeside(site.room, index);
    if (alcove >= 0) putChest(site, alcove);
    return alcove >= 0;
  });
}

function isTip({ room, claims }: Site, index: number): boolean {
  const isTaken = ({ x, y }: Point): boolean => y * room.width + x === index;
  return isAlcove(room, index) && claims.isClear(index, Near.Landing) && !room.enemies.some(isTaken);
}

/** A treasure room has a chest in its north wall on each side of the centre. */
export function placeHoard(site: Site): void {
  const { room, params } = site;
  if (params.chestRate === 0) return;
  for (const x of [(room.width >> 1) - HOARD_OFFSET, (room.width >> 1) + HOARD_OFFSET]) {
    let index = room.width + x;
    while (room.tiles[index + room.width] === Tile.Wall) index += room.width;
    cutAlcoveNear(site, index + room.width, CLOSE_BY);
  }
}

/** Puts a chest in each of the hideaways, and then any that the rate still allows along the way. */
export function placeChests(site: Site, hideaways: readonly number[], random: Random): void {
  const { room, params, survey, claims } = site;
  if (params.chestRate === 0) return;
  for (const spot of hideaways) {
    if (room.tiles[spot] !== Tile.Floor || cutAlcoveNear(site, spot, CLOSE_BY)) continue;
    // Walls one tile thick hold no alcove, but the tip of a narrow tunnel is one.
    if (isTip(site, spot)) putChest(site, spot);
    else cutAlcoveNear(site, spot, FAR_AFIELD);
  }
  const wanted = roundByChance(random, (survey.count * params.chestRate) / 100);
  scatterOnFloor(
    site,
    { count: wanted - room.chests.length, random },
    (index) => claims.isClear(index, Near.Chest) && cutAlcoveNear(site, index, 4),
  );
}
