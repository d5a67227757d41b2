import { type Point, type Size, Tile, type TileGrid } from '../../core/grid.ts';

/** Walls are drawn brighter than floors, so a flame would bleach them if they took all of its light. */
const WALL_FACE = 0.6;
const WALL_TOP = 0.35;

/** Lets light onto an open tile, and onto the walls round it. */
export function expose(exposure: Float32Array, { width, height }: Size, { x, y }: Point): void {
  for (let row = Math.max(0, y - 1); row <= Math.min(y + 1, height - 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(x + 1, width - 1); column++) {
      const share = column !== x || row > y ? WALL_TOP : row < y ? WALL_FACE : 1;
      exposure[row * width + column] = Math.max(exposure[row * width + column], share);
    }
  }
}

/** For each tile, the share of a flame's light that it takes. It is 0 for bedrock, which touches no open ground. */
export function exposureOf(grid: TileGrid): Float32Array {
  const { width, height, tiles } = grid;
  const exposure = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (tiles[y * width + x] !== Tile.Wall) expose(exposure, grid, { x, y });
  }
  return exposure;
}
