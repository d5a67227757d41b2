import type { BiomeName } from '../../content/biomes.ts';
import { type Size, Tile } from '../../core/grid.ts';
import type { Room } from '../../generator/layout.ts';
import type { Tuning } from '../../generator/params/presets.ts';
import { Playback } from '../../generator/playback.ts';
import type { Step } from '../../generator/record.ts';
import { generateRoom } from '../../generator/room.ts';
import { Sight } from '../../rules/state.ts';
import type { StagedRoom } from './stage.ts';

export type Dig = Extract<Step, { type: 'dig' }>;

/** A room from the real generator, dug again from its record one stroke at a time. */
export class Digging {
  readonly finished: Room;
  readonly #steps: Step[] = [];
  readonly #playback = new Playback();
  readonly #sight: Uint8Array;

  constructor(options: Size & Tuning & { seed: string; biome: BiomeName }) {
    this.finished = generateRoom({ ...options, record: (step) => this.#steps.push(step) });
    // Attempts that failed are left out.
    this.#steps.splice(
      0,
      this.#steps.findLastIndex(({ type }) => type === 'begin'),
    );
    this.#sight = new Uint8Array(this.finished.tiles.length).fill(Sight.Visible);
    this.next();
  }

  /** The room as far as it has been dug. A torch is lit once there is ground below it. */
  get room(): StagedRoom {
    const { width, height, tiles } = this.#playback.rock;
    const torches = this.finished.torches.filter(({ x, y }) => tiles[(y + 1) * width + x] !== Tile.Wall);
    return { width, height, tiles, torches, sight: this.#sight };
  }

  /** Plays on to the next stroke, and returns it; or null when the room is finished. */
  next(): Dig | null {
    for (let step = this.#steps.shift(); step; step = this.#steps.shift()) {
      this.#playback.apply(step);
      if (step.type === 'dig') return step;
    }
    return null;
  }
}
