import type { Point, Size } from '../../core/grid.ts';

/** What a tile is too close to. */
export const Near = { Door: 1, Enemy: 2, Trap: 4, Chest: 8, Landing: 16, Ore: 32, Torch: 64 } as const;

let shared = new Uint8Array(0);

/**
 * Keeps things apart. Distance is counted as if there were no walls: the walk is never shorter, and so
 * no flood fill is needed. Only the newest `Claims` may be used, as they share one array.
 */
export class Claims {
  private readonly size: Size;
  private readonly near: Uint8Array;

  constructor(size: Size) {
    const area = size.width * size.height;
    if (shared.length < area) shared = new Uint8Array(area);
    this.size = size;
    this.near = shared.fill(0, 0, area);
  }

  /** Marks each tile that is fewer than `steps` from the point. */
  claim({ x, y }: Point, steps: number, what: number): void {
    const { near } = this;
    const { width, height } = this.size;
    for (let row = Math.max(y - steps + 1, 0), bottom = Math.min(y + steps, height); row < bottom; row++) {
      const reach = steps - 1 - Math.abs(row - y);
      const last = row * width + Math.min(x + reach, width - 1);
      for (let i = row * width + Math.max(x - reach, 0); i <= last; i++) near[i] |= what;
    }
  }

  isClear(index: number, of: number): boolean {
    return (this.near[index] & of) === 0;
  }
}
