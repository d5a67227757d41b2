import { isInside, isWalkable, type Point, type TileGrid } from '../../core/grid.ts';
import { SIDES } from '../../core/sides.ts';
import { centreOf, distance } from '../../core/vector.ts';

/** A light that stays where it is. */
export interface Flame extends Point {
  /** In tiles. */
  reach: number;
  strength: number;
}

/** A flame on a pillar shines over the tiles that it stands on. */
const OWN_FOOTING = 0.8;

/** Light spreads over open ground, so it spills a little round a corner, and stops on the first wall. */
function spread(grid: TileGrid, flame: Flame, strengths: Float32Array): void {
  const queue = [{ x: Math.floor(flame.x), y: Math.floor(flame.y), steps: 0 }];
  const reached = new Set<number>();
  for (const tile of queue) {
    const { x, y, steps } = tile;
    const index = y * grid.width + x;
    if (!isInside(grid, x, y) || reached.has(index)) continue;
    reached.add(index);
    const gap = distance(centreOf(tile), flame);
    const left = 1 - Math.max(gap, (steps - 1) * Math.SQRT1_2) / flame.reach;
    if (left <= 0) continue;
    strengths[index] += (1 - strengths[index]) * flame.strength * left ** 1.5;
    if (!isWalkable(grid.tiles[index]) && gap > OWN_FOOTING) continue;
    for (const { dx, dy } of SIDES) queue.push({ x: x + dx, y: y + dy, steps: steps + 1 });
  }
}

/** For each tile, how strongly the flames light it, from 0 to 1. */
export function castTorchlight(grid: TileGrid, flames: readonly Flame[]): Float32Array {
  const strengths = new Float32Array(grid.width * grid.height);
  for (const flame of flames) spread(grid, flame, strengths);
  return strengths;
}

/** A flame's strength, close to 1. Flames with different `phase` waver apart. */
export function flicker(time: number, phase = 0): number {
  return 1 + 0.03 * Math.sin(time * 7.3 + phase) + 0.02 * Math.sin(time * 12.9 + 2 * phase);
}
