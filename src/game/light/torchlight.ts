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
function spread(grid: TileGrid, flame: Flame): Map<number, number> {
  const shares = new Map<number, number>();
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
    shares.set(index, flame.strength * left ** 1.5);
    if (!isWalkable(grid.tiles[index]) && gap > OWN_FOOTING) continue;
    for (const { dx, dy } of SIDES) queue.push({ x: x + dx, y: y + dy, steps: steps + 1 });
  }
  return shares;
}

/** The light of a room's flames. */
export class Torchlight {
  /** For each tile, how strongly the flames light it, from 0 to 1. */
  readonly strengths: Float32Array;
  readonly #grid: TileGrid;
  /** What each flame gives to each tile, by its index. */
  readonly #shares = new Map<Flame, Map<number, number>>();

  constructor(grid: TileGrid, flames: readonly Flame[]) {
    this.#grid = grid;
    this.strengths = new Float32Array(grid.width * grid.height);
    for (const flame of flames) this.#cast(flame);
  }

  /** A wall has been dug away, and `flames` are left. Only those that lit it are cast again. */
  dig({ x, y }: Point, flames: readonly Flame[]): void {
    const { strengths } = this;
    for (const [flame, shares] of [...this.#shares]) {
      const burns = flames.includes(flame);
      if (burns && !shares.has(y * this.#grid.width + x)) continue;
      this.#shares.delete(flame);
      const others = [...this.#shares.values()];
      for (const index of shares.keys())
        strengths[index] = 1 - others.reduce((dark, other) => dark * (1 - (other.get(index) ?? 0)), 1);
      if (burns) this.#cast(flame);
    }
  }

  #cast(flame: Flame): void {
    const shares = spread(this.#grid, flame);
    this.#shares.set(flame, shares);
    for (const [index, share] of shares) this.strengths[index] += (1 - this.strengths[index]) * share;
  }
}

/** A flame's strength, close to 1. Flames with different `phase` waver apart. */
export function flicker(time: number, phase = 0): number {
  return 1 + 0.03 * Math.sin(time * 7.3 + phase) + 0.02 * Math.sin(time * 12.9 + 2 * phase);
}
