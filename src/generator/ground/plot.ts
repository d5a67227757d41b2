import { type Rect, Tile, type TileGrid, tileAt } from '../../core/grid.ts';
import type { Side } from '../../core/sides.ts';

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
  private readonly room: TileGrid;
  private readonly side: Side;
  private readonly x: number;
  private readonly y: number;

  constructor(room: TileGrid, chamber: Rect, side: Side) {
    this.room = room;
    this.side = side;
    this.length = side.dx === 0 ? chamber.width : chamber.height;
    this.depth = side.dx === 0 ? chamber.height : chamber.width;
    this.x = chamber.x + (side.dx > 0 ? chamber.width - 1 : 0);
    this.y = chamber.y + (side.dy > 0 ? chamber.height - 1 : 0);
  }

  /** The index of a floor tile, or -1 for anything else. */
  private floorAt(along: number, out: number): number {
    const { room, side } = this;
    const x = this.x + (side.dx === 0 ? along : Math.imul(-side.dx, out));
    const y = this.y + (side.dx === 0 ? Math.imul(-side.dy, out) : along);
    return tileAt(room, x, y) === Tile.Floor ? y * room.width + x : -1;
  }

  draw(along: number, out: number): void {
    const index = this.floorAt(along, out);
    if (index >= 0) this.drawn.push(index);
  }

  /** Draws from `first` to `last`, both included, away from the side. */
  drawOut(along: number, first: number, last: number): void {
    for (let out = first; out <= last; out++) this.draw(along, out);
  }

  /** The `out` of the tile that touches the wall on this side, or null at a way out. */
  wallAt(along: number): number | null {
    for (let out = 0; out >= -BULGE; out--) if (this.floorAt(along, out - 1) < 0) return out;
    return null;
  }

  /** The `out` of the tile that touches the opposite wall, or null at a way out. */
  farWallAt(along: number): number | null {
    for (let out = this.depth - 1; out < this.depth + BULGE; out++) if (this.floorAt(along, out + 1) < 0) return out;
    return null;
  }
}
