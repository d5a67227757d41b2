import { NO_TILE } from '../../art/auto-tile.ts';
import { groupStarts, type TileGroup } from '../../art/auto-tile-set.ts';
import { type GroundGrid, type GroundTile, groundTile } from '../../art/ground-tile.ts';
import type { BiomeName } from '../../content/biomes.ts';
import type { Rect } from '../../core/grid.ts';

/** A cover shows a new frame at each beat, and a bed at every few. */
const BEATS_A_SECOND = 5;
const BED_BEATS = 3;

/** Where the tiles go: the bed on layer 0, and its cover on layer 1. */
export interface Canvas {
  put(layer: number, x: number, y: number, tile: number): void;
}

function frameOf(frames: readonly number[] | undefined, beat: number): number {
  return frames?.[Math.floor(beat) % frames.length] ?? NO_TILE;
}

/** Keeps a tilemap in step with a room's ground. It looks only at what is in view, and re-tiles only round a change. */
export class LiveGround {
  readonly #grid: GroundGrid;
  readonly #first: Record<TileGroup, number>;
  readonly #canvas: Canvas;
  /** The ground as it was last seen. */
  readonly #known: Uint8Array;
  /** Undefined where the choice has yet to be made. */
  readonly #chosen: (GroundTile | null | undefined)[];
  #beat = 0;

  /** `canvas` must be empty. */
  constructor(grid: GroundGrid, biome: BiomeName, canvas: Canvas) {
    this.#grid = grid;
    this.#first = groupStarts(biome);
    this.#canvas = canvas;
    this.#known = Uint8Array.from(grid.ground);
    this.#chosen = new Array(grid.ground.length).fill(undefined);
  }

  /** Says whether it put any tile. `area` must lie inside the room. */
  show(area: Rect, time: number): boolean {
    this.#forgetChanged(area);
    const chosen = this.#chosen;
    const beat = Math.floor(time * BEATS_A_SECOND);
    const hasMoved = beat !== this.#beat;
    this.#beat = beat;
    let hasPut = false;
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x, index = y * this.#grid.width + x; x < area.x + area.width; x++, index++) {
        if (chosen[index] === null || (chosen[index] && !hasMoved)) continue;
        const tile = chosen[index] ?? groundTile(this.#grid, { x, y }, this.#first);
        chosen[index] = tile;
        this.#canvas.put(0, x, y, frameOf(tile?.bed, beat / BED_BEATS));
        this.#canvas.put(1, x, y, frameOf(tile?.cover, beat));
        hasPut = true;
      }
    }
    return hasPut;
  }

  /** A tile just outside the area shapes the edge of one inside it. */
  #forgetChanged(area: Rect): void {
    const { width, height, ground } = this.#grid;
    const [left, right] = [Math.max(0, area.x - 1), Math.min(width, area.x + area.width + 1)];
    for (let y = Math.max(0, area.y - 1); y < Math.min(height, area.y + area.height + 1); y++) {
      for (let index = y * width + left; index < y * width + right; index++) {
        if (this.#known[index] === ground[index]) continue;
        this.#known[index] = ground[index];
        for (const row of [index - width, index, index + width])
          this.#chosen.fill(undefined, Math.max(0, row - 1), Math.max(0, row + 2));
      }
    }
  }
}
