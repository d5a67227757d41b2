export const STEPS_PER_SECOND = 60;

const STEP_MS = 1000 / STEPS_PER_SECOND;
/** After a longer stall the game slows down, where catching up would play it blind. */
const LONGEST_FRAME_MS = 100;

/** Turns frames of any length into whole steps of the rules. */
export class Clock {
  #owed = 0;

  /** How many steps to take for a frame that lasted `elapsedMs`. */
  advance(elapsedMs: number): number {
    this.#owed += Math.min(elapsedMs, LONGEST_FRAME_MS) / STEP_MS;
    const steps = Math.floor(this.#owed);
    this.#owed -= steps;
    return steps;
  }

  /** How far the picture is from the step before last to the last one, from 0 to 1. */
  get fraction(): number {
    return this.#owed;
  }
}
