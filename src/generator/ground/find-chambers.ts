import { type Rect, Tile } from '../../core/grid.ts';
import { type CarvedRoom, Near } from '../population/carved-room.ts';

/** The sides of the open squares that a chamber may start from. The least is a stretch of broad tunnel. */
const LEAST_SIDE = 3;
const GREATEST_SIDE = 7;
/** A larger space counts as several chambers, as a fight is to fit on the screen. */
const LONGEST = 10;
const LEAST_AREA = 15;
/** One read of the floor's bits holds the squares that start in this many columns. */
const BAND = 18;

/** For each side from the least, the top left tiles of the open squares that are that large and no larger. */
function findSquares({ room: { width, height }, footing: { safe } }: CarvedRoom): number[][] {
  const corners: number[][] = [];
  for (let side = LEAST_SIDE; side <= GREATEST_SIDE; side++) corners.push([]);
  for (let y = 1; y < height - LEAST_SIDE; y++) {
    for (let x = 1; x < width - LEAST_SIDE; x += BAND) {
      let columns = safe.rowAt(x, y);
      let squares = columns & ((1 << BAND) - 1);
      for (let side = 1; squares !== 0; side++) {
        columns &= safe.rowAt(x, y + side);
        let larger = side < GREATEST_SIDE ? squares & columns : 0;
        for (let shift = 1; shift <= side; shift++) larger &= columns >> shift;
        for (let ended = side < LEAST_SIDE ? 0 : squares & ~larger; ended !== 0; ended &= ended - 1)
          corners[side - LEAST_SIDE].push(y * width + x + 31 - Math.clz32(ended & -ended));
        squares = larger;
      }
    }
  }
  return corners;
}

/** Whether a line of tiles is floor that no other chamber is near. */
function isFree({ room: { tiles }, claims }: CarvedRoom, first: number, step: number, count: number): boolean {
  for (let i = first, left = count; left > 0; i += step, left--) {
    if (tiles[i] < Tile.Floor || tiles[i] === Tile.Door || !claims.isClear(i, Near.Chamber)) return false;
  }
  return true;
}

/** Pushes each side of an open square outward for as long as it meets only floor. */
function widen(carved: CarvedRoom, corner: number, side: number): Rect {
  const row = carved.room.width;
  let first = corner;
  let width = side;
  let height = side;
  while (width < LONGEST && isFree(carved, first + width, row, height)) width++;
  for (; width < LONGEST && isFree(carved, first - 1, row, height); first--) width++;
  while (height < LONGEST && isFree(carved, first + height * row, 1, width)) height++;
  for (; height < LONGEST && isFree(carved, first - row, 1, width); first -= row) height++;
  return { x: first % row, y: (first / row) | 0, width, height };
}

/** Open rectangles that lie apart, the roomiest first. They are read from the tiles, so any carver's rooms have them. */
export function findChambers(carved: CarvedRoom): Rect[] {
  const { width } = carved.room;
  const corners = findSquares(carved);
  const chambers: Rect[] = [];
  for (let side = GREATEST_SIDE; side >= LEAST_SIDE; side--) {
    for (const corner of corners[side - LEAST_SIDE]) {
      // No chamber found so far is smaller, so none can lie between this square's top and bottom rows.
      if (!isFree(carved, corner, 1, side) || !isFree(carved, corner + (side - 1) * width, 1, side)) continue;
      const chamber = widen(carved, corner, side);
      if (chamber.width * chamber.height < LEAST_AREA) continue;
      chambers.push(chamber);
      carved.claims.claimAround(chamber, Near.Chamber);
    }
  }
  return chambers;
}
