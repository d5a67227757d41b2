/** Solid tiles come first, so that one comparison tells them from walkable ones. */
export const Tile = { Wall: 0, Chest: 1, Floor: 2, Door: 3, Stairs: 4 } as const;

/** How each tile is written, in the order of `Tile`. */
export const GLYPHS = '#C.+>';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

/** Tiles row by row: the tile at (x, y) has the index `y * width + x`. */
export interface TileGrid extends Size {
  tiles: ArrayLike<number>;
}

export function isWalkable(tile: number): boolean {
  return tile > Tile.Chest;
}

export function isInside(size: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

/** Everything outside the grid is wall. */
export function tileAt(grid: TileGrid, x: number, y: number): number {
  return isInside(grid, x, y) ? grid.tiles[y * grid.width + x] : Tile.Wall;
}

export function isBorder(size: Size, x: number, y: number): boolean {
  return x === 0 || y === 0 || x === size.width - 1 || y === size.height - 1;
}

/** `| 0` keeps both whole for the engine: one float would make every point of this shape slow. */
export function pointAt(size: Size, index: number): Point {
  return { x: (index % size.width) | 0, y: (index / size.width) | 0 };
}

export function toRows({ width, height, tiles }: TileGrid, glyphs = GLYPHS): string[] {
  const rows: string[] = [];
  const codes = new Array<number>(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) codes[x] = glyphs.charCodeAt(tiles[y * width + x]);
    rows.push(String.fromCharCode(...codes));
  }
  return rows;
}

/** For each tile, the side of the largest walkable square that has it as its lower right corner. */
export function openSquares({ width, height, tiles }: TileGrid): Uint16Array {
  const squares = new Uint16Array(width * height);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (!isWalkable(tiles[i])) continue;
      squares[i] = x > 0 && y > 0 ? 1 + Math.min(squares[i - 1], squares[i - width], squares[i - width - 1]) : 1;
    }
  }
  return squares;
}

export function largestOpenSquare(grid: TileGrid): number {
  return openSquares(grid).reduce((largest, side) => Math.max(largest, side), 0);
}
