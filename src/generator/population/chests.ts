import { isBorder, pointAt, Tile } from '../../core/grid.ts';
import { type Random, roundByChance } from '../../core/random.ts';
import type { Room } from '../layout.ts';
import { Near } from './claims.ts';
import type { Hideaways } from './hideaways.ts';
import { type Site, scatterOnFloor } from './site.ts';

const CHESTS_APART = 6;
const HOARD_OFFSET = 3;
/** How many floor tiles round a spot are searched for an alcove. */
const SEARCHED = 12;

/** Whether a chest here would be open on exactly one side, with solid wall on the other three. */
export function isAlcove(room: Pick<Room, 'tiles' | 'width' | 'height'>, index: number): boolean {
  const { tiles, width } = room;
  // Only a floor tile and three walls add up to this: a second chest would add one.
  const around = tiles[index - width] + tiles[index - 1] + tiles[index + 1] + tiles[index + width];
  const hasFloor =
    tiles[index - width] === Tile.Floor ||
    tiles[index - 1] === Tile.Floor ||
    tiles[index + 1] === Tile.Floor ||
    tiles[index + width] === Tile.Floor;
  return around === Tile.Floor && hasFloor && !isBorder(room, index % width, (index / width) | 0);
}

function putChest({ room, claims, record }: Site, index: number): void {
  const chest = pointAt(room, index);
  room.tiles[index] = Tile.Chest;
  room.chests.push(chest);
  claims.claim(chest, CHESTS_APART, Near.Chest);
  record?.({ type: 'chest', ...chest });
}

/** Cuts a chest into the nearest wall that will take one, searching up to `most` floor tiles. */
function cutAlcoveNear(site: Site, start: number, most: number): boolean {
  const { room } = site;
  const { tiles, width } = room;
  const ways = [-width, -1, 1, width];
  const seen = [start];
  for (let n = 0; n < seen.length && n < most; n++) {
    for (const way of ways) {
      const next = seen[n] + way;
      if (tiles[next] === Tile.Floor && !seen.includes(next)) seen.push(next);
      if (tiles[next] !== Tile.Wall || !isAlcove(room, next)) continue;
      putChest(site, next);
      return true;
    }
  }
  return false;
}

/** A treasure room has a chest in its north wall on each side of the centre. */
export function placeHoard(site: Site): void {
  const { room, params } = site;
  if (params.chestRate === 0) return;
  for (const x of [(room.width >> 1) - HOARD_OFFSET, (room.width >> 1) + HOARD_OFFSET]) {
    let index = room.width + x;
    while (room.tiles[index + room.width] === Tile.Wall) index += room.width;
    cutAlcoveNear(site, index + room.width, SEARCHED);
  }
}

/** Puts a chest in each hideaway that has no enemy, and then any that the rate still allows along the way. */
export function placeChests(site: Site, { deadEnds, detours }: Hideaways, random: Random): void {
  const { room, params, survey, claims } = site;
  if (params.chestRate === 0) return;
  const guarded = new Set(room.enemies.map(({ x, y }) => y * room.width + x));
  for (const spot of deadEnds.concat(detours)) {
    if (guarded.has(spot) || room.tiles[spot] !== Tile.Floor || cutAlcoveNear(site, spot, SEARCHED)) continue;
    // Walls one tile thick hold no alcove, but the tip of a narrow tunnel is one.
    if (isAlcove(room, spot) && claims.isClear(spot, Near.Landing)) putChest(site, spot);
  }
  const wanted = roundByChance(random, (survey.count * params.chestRate) / 100);
  scatterOnFloor(
    site,
    { count: wanted - room.chests.length, random },
    (index) => claims.isClear(index, Near.Chest) && cutAlcoveNear(site, index, 4),
  );
}
