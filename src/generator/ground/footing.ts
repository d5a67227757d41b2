import type { Room } from '../layout.ts';
import type { Scratch } from '../scratch.ts';
import { Hollows, LONGEST_LOOK } from '../tunnels/hollows.ts';

/** A way two tiles wide that goes round an obstacle stays within this many tiles of it. */
const RIM = 2;

/** A window on the room: a number for each row, with a bit for each tile. An empty row lies above and below. */
const rows = (): Int32Array => new Int32Array(LONGEST_LOOK + 2);
/** Nothing is kept in these from one call to the next. Making them anew would cost more than the floods. */
const [before, after, wideBefore, wideAfter, unvisited, reached] = Array.from({ length: 6 }, rows);

/** Leaves in `reached` the part of `open` that hangs together with the bit `seed` of row `from`. */
function spread(open: Int32Array, height: number, from: number, seed: number): void {
  for (let y = 0; y <= height + 1; y++) reached[y] = 0;
  reached[from] = seed;
  for (let y = from; y <= height; y++) {
    let row = (reached[y - 1] | reached[y] | reached[y + 1]) & open[y];
    for (let last = 0; row !== last; row |= ((row << 1) | (row >> 1)) & open[y]) last = row;
    reached[y] = row;
    // Back up a row if this one leads to more of it.
    if (y > 1 && row & open[y - 1] & ~reached[y - 1]) y -= 2;
  }
}

/** Whether all of `now` that hung together in `then` still does. */
function staysJoined(then: Int32Array, now: Int32Array, height: number): boolean {
  for (let y = 1; y <= height; y++) unvisited[y] = now[y];
  for (let from = 1; from <= height; from++) {
    while (unvisited[from] !== 0) {
      const seed = unvisited[from] & -unvisited[from];
      spread(now, height, from, seed);
      let rest = 0;
      for (let y = from; y <= height; y++) {
        unvisited[y] &= ~reached[y];
        rest |= unvisited[y];
      }
      if (rest === 0) return true;
      spread(then, height, from, seed);
      for (let y = from; y <= height; y++) if (reached[y] & unvisited[y]) return false;
    }
  }
  return true;
}

/** A bit for each open square of two by two that ends in row `y`. */
function squaresIn(open: Int32Array, y: number): number {
  const both = open[y] & open[y - 1];
  return both & (both >> 1);
}

function keepsWays(height: number): boolean {
  for (let y = 1; y <= height; y++) {
    wideBefore[y] = squaresIn(before, y);
    wideAfter[y] = squaresIn(after, y);
  }
  return staysJoined(wideBefore, wideAfter, height) && staysJoined(before, after, height);
}

/** Whether one tile may be blocked follows from the five by five round it, and the same few views come again and again. */
const verdicts = new Map<number, boolean>();
const MOST_VERDICTS = 20_000;

/** Where one can walk in safety, while deadly ground and props take more and more of the floor. */
export class Footing {
  /** One bit a tile. It takes over the memory that the moles have done with. */
  readonly safe: Hollows;
  private readonly width: number;

  constructor(room: Room, scratch: Scratch) {
    this.width = room.width;
    this.safe = new Hollows(room, scratch.hollows);
    this.safe.copy(room);
  }

  set(index: number, isSafe: boolean): void {
    const y = (index / this.width) | 0;
    this.safe.setTile(index - y * this.width, y, isSafe);
  }

  /**
   * Takes some tiles away, unless that would cut a way or narrow one to a single tile. A way that can go round them
   * close by still leads wherever it did, so the rest of the room need not be looked at. They lie within 20 by 20.
   */
  tryToBlock(tiles: readonly number[]): boolean {
    const { width, safe } = this;
    let left = width;
    let right = 0;
    let first = tiles[0];
    let last = 0;
    for (let n = 0; n < tiles.length; n++) {
      const x = tiles[n] % width;
      left = Math.min(left, x - RIM);
      right = Math.max(right, x + RIM);
      first = Math.min(first, tiles[n]);
      last = Math.max(last, tiles[n]);
    }
    const top = ((first / width) | 0) - RIM;
    const height = ((last / width) | 0) + RIM + 1 - top;
    for (let y = 0; y < height; y++) before[y + 1] = safe.rowAt(left, top + y) & ((2 << (right - left)) - 1);
    after.set(before);
    for (let n = 0; n < tiles.length; n++)
      after[((tiles[n] / width) | 0) - top + 1] &= ~(1 << ((tiles[n] % width) - left));
    if (!keepsWays(height)) return false;
    for (let n = 0; n < tiles.length; n++) this.set(tiles[n], false);
    return true;
  }

  /** The same for one tile. */
  tryToBlockOne(index: number): boolean {
    const x = index % this.width;
    const y = (index / this.width) | 0;
    let view = 0;
    for (let row = -RIM; row <= RIM; row++) view = (view << 5) | (this.safe.rowAt(x - RIM, y + row) & 31);
    const known = verdicts.get(view);
    if (known) this.set(index, false);
    if (known !== undefined) return known;
    const verdict = this.tryToBlock([index]);
    if (verdicts.size < MOST_VERDICTS) verdicts.set(view, verdict);
    return verdict;
  }
}
