import type { Size } from '../core/grid.ts';
import { Hollows } from './tunnels/hollows.ts';

/**
 * Working memory for one room at a time, up to a size. Each call of the generator makes its own, and lends it to
 * every attempt and room in turn, so whoever takes an array finds the last user's values in it.
 */
export class Scratch {
  readonly order: Int32Array;
  readonly steps: Int32Array;
  readonly branches: Int32Array;
  readonly claims: Uint16Array;
  readonly hollows: Uint8Array;

  constructor(largest: Size) {
    const area = largest.width * largest.height;
    // One buffer, as making one costs more than filling it.
    const buffer = new ArrayBuffer(14 * area + Hollows.bytesFor(largest));
    this.order = new Int32Array(buffer, 0, area);
    this.steps = new Int32Array(buffer, 4 * area, area);
    this.branches = new Int32Array(buffer, 8 * area, area);
    this.claims = new Uint16Array(buffer, 12 * area, area);
    this.hollows = new Uint8Array(buffer, 14 * area);
  }
}
