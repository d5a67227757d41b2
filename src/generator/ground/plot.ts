import { type Rect, Tile } from '../../core/grid.ts';
import type { Side } from '../../core/sides.ts';
import type { Room } from '../layout.ts';

/** A rounded or rough chamber bulges this far beyond its rectangle. What goes deeper is a way out. */
const BULGE = 2;

/**
 * A chamber as seen from one of its sides, so that each shape is drawn once and serves for all four.
 *
 *     #########
 *     #0123456#   `along` runs with that side, from 0 to `length - 1`
 *     #1......#   `out` runs away from it, from 0 to `depth - 1`
 *     #2......#
 */
export class Plot {
  readonly length: number;
  readonly depth: number;
  /** The indexes of the floor tiles that are drawn so far. */
  readonly drawn: number[] = [];
  private readonly tiles: Uint8Array;
  private readonly origin: number;
  /** What a step along the side, and one away from it, add to an index. */
  private readonly alongStep: number;
  private readonly outStep: number;

  constructor({ tiles, width }: Room, chamber: Rect, { dx, dy }: Side) {
    this.tiles = tiles;
    this.length = dx === 0 ? chamber.width : chamber.height;
    this.depth = dx === 0 ? chamber.height : chamber.width;
    this.origin =
      (chamber.y + (dy > 0 ? chamber.height - 1 : 0)) * width + chamber.x + (dx > 0 ? chamber.width - 1 : 0);
    this.alongStep = dx === 0 ? 1 : width;
    this.outStep = 0 - Math.imul(dy, width) - dx;
  }

  private indexOf(along: number, out: number): number {
    return this.origin + Math.imul(along, this.alongStep) + Math.imul(out, this.outStep);
  }

  private isFloor(along: number, out: number): boolean {
    return this.tiles[this.indexOf(along, out)] === Tile.Floor;
  }

  /** Draws on the floor from `first` to `last`, both included, away from the side. */
  drawOut(along: number, first: number, last: number): void {
    for (let out = first; out <= last; out++) if (this.isFloor(along, out)) this.drawn.push(this.indexOf(along, out));
  }

  /** The `out` of the tile that touches the wall on this side, or null at a way out. */
  wallAt(along: number): number | null {
    for (let out = 0; out >= -BULGE; out--) if (!this.isFloor(along, out - 1)) return out;
    return null;
  }

  /** The `out` of the tile that touches the opposite wall, or null at a way out. */
  farWallAt(along: number): number | null {
    for (let out = this.depth - 1; out < this.depth + BULGE; out++) if (!this.isFloor(along, out + 1)) return out;
    return null;
  }
}
