import { isWalkable } from '../../core/grid.ts';
import { type CarvedRoom, Near } from '../population/carved-room.ts';

/** A window on the room: a number for each row, with a bit for each tile that can be walked on. */
type Rows = number[];

/** A way two tiles wide that goes round an obstacle stays within this many tiles of it. */
const RIM = 2;

/** The part of `rows` that hangs together with the lowest bit of `seed`, in row `y`. */
function spread(rows: Rows, y: number, seed: number): Rows {
  const reached = rows.map(() => 0);
  reached[y] = seed & -seed;
  const last = rows.length - 1;
  for (let grew = true, down = true; grew; down = !down) {
    grew = false;
    for (let n = 0; n <= last; n++) {
      const at = down ? n : last - n;
      let row = (reached[at] | (at > 0 ? reached[at - 1] : 0) | (at < last ? reached[at + 1] : 0)) & rows[at];
      for (let before = 0; row !== before; row |= ((row << 1) | (row >> 1)) & rows[at]) before = row;
      if (row !== reached[at]) grew = true;
      reached[at] = row;
    }
  }
  return reached;
}

/** Whether all of `after` that hung together in `before` still does. */
function staysJoined(before: Rows, after: Rows): boolean {
  const left = after.slice();
  for (let y = 0; y < left.length; y++) {
    while (left[y] !== 0) {
      const seed = left[y];
      const part = spread(after, y, seed);
      let rest = 0;
      for (let n = y; n < left.length; n++) rest |= left[n] &= ~part[n];
      if (rest === 0) return true;
      if (spread(before, y, seed).some((row, n) => row & left[n])) return false;
    }
  }
  return true;
}

/** A bit for each open square of two by two. */
function wide(rows: Rows): Rows {
  return rows.map((row, y) => {
    const both = y > 0 ? row & rows[y - 1] : 0;
    return both & (both >> 1);
  });
}

/**
 * Blocks some tiles, as a chasm or a prop does, unless that would cut a way or narrow one to a single tile. A way that
 * can go round them close by still leads wherever it did, so the rest of the room need not be looked at. The tiles must
 * lie within 26 columns.
 */
export function tryToBlock({ room, claims }: CarvedRoom, blocked: readonly number[]): boolean {
  const { width, height, tiles } = room;
  let left = width;
  let right = 0;
  let top = height;
  let bottom = 0;
  for (const index of blocked) {
    const y = (index / width) | 0;
    const x = index - y * width;
    left = Math.min(left, Math.max(x - RIM, 0));
    right = Math.max(right, Math.min(x + RIM, width - 1));
    top = Math.min(top, Math.max(y - RIM, 0));
    bottom = Math.max(bottom, Math.min(y + RIM, height - 1));
  }
  const before: Rows = [];
  for (let y = top; y <= bottom; y++) {
    let row = 0;
    for (let x = left, i = y * width + left; x <= right; x++, i++)
      row |= (+isWalkable(tiles[i]) & +claims.isClear(i, Near.Blocked)) << (x - left);
    before.push(row);
  }
  const after = before.slice();
  for (const index of blocked) after[((index / width) | 0) - top] &= ~(1 << ((index % width) - left));
  if (!staysJoined(wide(before), wide(after)) || !staysJoined(before, after)) return false;
  for (const index of blocked) claims.mark(index, Near.Blocked);
  return true;
}
