import { isBorder, Tile } from '../../core/grid.ts';
import type { Room } from '../layout.ts';

type Tiles = Pick<Room, 'tiles' | 'width' | 'height'>;

/** How many floor tiles round a spot count as being at it. */
export const CLOSE_BY = 12;

/** Whether a chest here would be open on exactly one side, with solid wall on the other three. */
export function isAlcove(room: Tiles, index: number): boolean {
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

/** Offers up to `most` floor tiles to `take`, the nearest to `start` first. Returns whether one was taken. */
export function searchOutward(
  { tiles, width }: Tiles,
  start: number,
  most: number,
  take: (index: number) => boolean,
): boolean {
  const ways = [-width, -1, 1, width];
  const seen = [start];
  for (let n = 0; n < seen.length && n < most; n++) {
    if (take(seen[n])) return true;
    for (const way of ways) {
      const next = seen[n] + way;
      if (tiles[next] === Tile.Floor && !seen.includes(next)) seen.push(next);
    }
  }
  return false;
}

/** The wall beside a floor tile that would take a chest, or -1. */
export function alcoveBeside(room: Tiles, index: number): number {
  const { tiles, width } = room;
  const fits = (wall: number): boolean => tiles[wall] === Tile.Wall && isAlcove(room, wall);
  // North comes first, as the player sees that wall's face.
  if (fits(index - width)) return index - width;
  if (fits(index - 1)) return index - 1;
  if (fits(index + 1)) return index + 1;
  return fits(index + width) ? index + width : -1;
}
