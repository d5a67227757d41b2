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

/** The five by five tiles round one tile fit in a single number, with a spare bit between two rows. */
const ROW = 6;
const MIDDLE = 1 << (RIM * ROW + RIM);

function spreadInView(open: number, seeds: number): number {
  let part = seeds;
  for (let last = 0; part !== last; part |= ((part << 1) | (part >> 1) | (part << ROW) | (part >> ROW)) & open)
    last = part;
  return part;
}

/** Whether what `lost` leads to in `then` still hangs together without it. */
function viewStaysJoined(then: number, lost: number): boolean {
  const rest = spreadInView(then, lost & then) & ~lost;
  return spreadInView(rest, rest & -rest) === rest;
}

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
    let top = tiles[0];
    let bottom = 0;
    for (let n = 0; n < tiles.length; n++) {
      const y = (tiles[n] / width) | 0;
      const x = tiles[n] - y * width;
      left = Math.min(left, x - RIM);
      right = Math.max(right, x + RIM);
      top = Math.min(top, y - RIM);
      bottom = Math.max(bottom, y + RIM);
    }
    const height = bottom - top + 1;
    const columns = (2 << (right - left)) - 1;
    for (let y = 1; y <= height; y++) before[y] = safe.rowAt(left, top + y - 1) & columns;
    for (let n = 0; n < tiles.length; n++) this.set(tiles[n], false);
    for (let y = 1; y <= height; y++) after[y] = safe.rowAt(left, top + y - 1) & columns;
    if (keepsWays(height)) return true;
    for (let n = 0; n < tiles.length; n++) this.set(tiles[n], true);
    return false;
  }

  /** The same for one tile. Props ask this dozens of times a room, so it has a quicker form. */
  tryToBlockOne(index: number): boolean {
    const y = (index / this.width) | 0;
    const x = index - y * this.width;
    let view = 0;
    for (let row = RIM; row >= -RIM; row--) view = (view << ROW) | (this.safe.rowAt(x - RIM, y + row) & 0b11111);
    const squares = view & (view >> 1) & (view >> ROW) & (view >> (ROW + 1));
    const squaresOverMiddle = MIDDLE | (MIDDLE >> 1) | (MIDDLE >> ROW) | (MIDDLE >> (ROW + 1));
    if (!viewStaysJoined(squares, squaresOverMiddle) || !viewStaysJoined(view, MIDDLE)) return false;
    this.safe.setTile(x, y, false);
    return true;
  }
}
