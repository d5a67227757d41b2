import type { Point, Rect, Size } from '../../core/grid.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../core/sides.ts';

/** A fill may turn `Free` cells to wall. `Path` cells must stay open. */
export const Cell = { Wall: 0, Free: 1, Path: 2 } as const;

/** A run of cells along one axis. */
export interface Band {
  offset: number;
  span: number;
}

/** The narrowest band of at least `least` cells that can be centred: its parity is that of the axis. It spares the corners. */
export function centredBand(length: number, least: number): Band {
  const span = Math.min(least + ((length - least) & 1), length - 2);
  return { offset: (length - span) >> 1, span };
}

/** One geomorph tile: a border template, then a path template, then a fill. */
export class GeomorphTile {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
  /** Where the path crosses the tile. */
  readonly columns: Band;
  readonly rows: Band;
  mask = 0;
  /** Its place among the tiles of a room or map, from the top left. */
  place: Point = { x: 0, y: 0 };

  constructor({ width, height }: Size, pathWidth = 1, cells = new Uint8Array(width * height)) {
    this.width = width;
    this.height = height;
    this.cells = cells;
    this.columns = centredBand(width, pathWidth);
    this.rows = centredBand(height, pathWidth);
  }

  /** The border template: wall on each closed side and in the four corners. */
  drawBorder(mask: number): void {
    const { width, height, cells } = this;
    this.mask = mask;
    cells.fill(Cell.Free);
    const bottom = (height - 1) * width;
    for (let x = 0; x < width; x++) {
      const corner = x === 0 || x === width - 1;
      if (corner || !(mask & NORTH.bit)) cells[x] = Cell.Wall;
      if (corner || !(mask & SOUTH.bit)) cells[bottom + x] = Cell.Wall;
    }
    for (let row = 0; row < bottom; row += width) {
      if (!(mask & WEST.bit)) cells[row] = Cell.Wall;
      if (!(mask & EAST.bit)) cells[row + width - 1] = Cell.Wall;
    }
  }

  /** The path template: the whole centre block, so that no bend pinches, and an arm to each open side. */
  drawPath(): void {
    const { width, height, mask, columns, rows } = this;
    if (mask === 0) return;
    const left = mask & WEST.bit ? 0 : columns.offset;
    const right = mask & EAST.bit ? width : columns.offset + columns.span;
    const top = mask & NORTH.bit ? 0 : rows.offset;
    const bottom = mask & SOUTH.bit ? height : rows.offset + rows.span;
    this.paint({ x: left, y: rows.offset, width: right - left, height: rows.span }, Cell.Path);
    this.paint({ x: columns.offset, y: top, width: columns.span, height: bottom - top }, Cell.Path);
  }

  /** Sets the free cells of a rectangle, as far as it lies in the tile, and leaves the two templates alone. */
  paint(rect: Rect, cell: number): void {
    const { cells, width } = this;
    const left = Math.max(rect.x, 0);
    const right = Math.min(rect.x + rect.width, width);
    for (let y = Math.max(rect.y, 0), bottom = Math.min(rect.y + rect.height, this.height); y < bottom; y++) {
      for (let i = y * width + left, end = y * width + right; i < end; i++) if (cells[i] === Cell.Free) cells[i] = cell;
    }
  }

  /** Builds a wall, of one cell unless it has a size. */
  build({ x, y, width = 1, height = 1 }: Point & Partial<Size>): void {
    this.paint({ x, y, width, height }, Cell.Wall);
  }

  /** Builds a wall, and its reflections in the other three quarters. */
  buildMirrored({ x, y, width, height }: Rect): void {
    const right = this.width - x - width;
    const bottom = this.height - y - height;
    this.paint({ x, y, width, height }, Cell.Wall);
    this.paint({ x: right, y, width, height }, Cell.Wall);
    this.paint({ x, y: bottom, width, height }, Cell.Wall);
    this.paint({ x: right, y: bottom, width, height }, Cell.Wall);
  }

  /** Cuts a triangle off each corner, `size` cells along each edge. */
  chamfer(size: number): void {
    for (let y = 0; y < Math.min(size, this.height); y++) {
      this.buildMirrored({ x: 0, y, width: Math.min(size - y, this.width), height: 1 });
    }
  }
}
