import type { Point } from '../../core/grid.ts';
import { lengthOf, STILL, type Vector } from '../../core/vector.ts';
import type { Clock } from '../../rules/clock.ts';

/** Anything that moves farther in one step, in tiles, has blinked there and must not be seen on the way. */
const LONGEST_STRIDE = 1.5;

interface Track {
  at: Point;
  stride: Vector;
}

/** Smooths movement between the rules' fixed steps, by drawing each thing up to one step behind. */
export class Motion {
  readonly #tracks = new WeakMap<Point, Track>();
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Call after each step. */
  record(things: readonly Point[]): void {
    for (const thing of things) {
      const from = this.#tracks.get(thing)?.at ?? thing;
      const stride = { x: thing.x - from.x, y: thing.y - from.y };
      this.#tracks.set(thing, {
        at: { x: thing.x, y: thing.y },
        stride: lengthOf(stride) > LONGEST_STRIDE ? STILL : stride,
      });
    }
  }

  placeOf(thing: Point): Point {
    const stride = this.#tracks.get(thing)?.stride ?? STILL;
    const behind = 1 - this.#clock.fraction;
    return { x: thing.x - stride.x * behind, y: thing.y - stride.y * behind };
  }
}
