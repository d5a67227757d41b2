import { isWalkable, type Point, type TileGrid, tileAt } from '../../core/grid.ts';
import { SIDES } from '../../core/sides.ts';

const REACH = 5;

/** How much of a light is left at a share of its reach: all at 0, none from 1, and level at both ends. */
export function falloff(shareSquared: number): number {
  return shareSquared < 1 ? (1 - shareSquared) * (1 - shareSquared) : 0;
}

/** Light spreads over open ground, so it spills a little round a corner, and stops on the first wall. */
function spread(grid: TileGrid, torch: Point, strengths: Float32Array): void {
  const queue = [{ x: torch.x, y: torch.y + 1, steps: 0 }];
  const reached = new Set<number>();
  for (const { x, y, steps } of queue) {
    const index = y * grid.width + x;
    if (x < 0 || y < 0 || x >= grid.width || y >= grid.height || reached.has(index)) continue;
    reached.add(index);
    const away = Math.max(Math.hypot(x - torch.x, y - torch.y - 0.6), steps * Math.SQRT1_2) / REACH;
    strengths[index] = Math.min(1, strengths[index] + Math.max(0, 1 - away) ** 1.5);
    if (away >= 1 || !isWalkable(tileAt(grid, x, y))) continue;
    for (const { dx, dy } of SIDES) queue.push({ x: x + dx, y: y + dy, steps: steps + 1 });
  }
}

/** For each tile, how strongly the torches light it, from 0 to 1. */
export function castTorchlight(grid: TileGrid, torches: readonly Point[]): Float32Array {
  const strengths = new Float32Array(grid.width * grid.height);
  for (const torch of torches) spread(grid, torch, strengths);
  return strengths;
}
