/** How long after a blow, a dodge or the like its button may work a menu. */
export const REST_MS = 700;
/** The same after dying, which comes unasked and takes a moment to notice. */
export const MOURNING_MS = 1500;
/** Presses closer together than this are mashing, and hold a waiting menu shut. */
export const MASH_MS = 300;
/** However long the mashing goes on, a menu waits no longer. */
export const LONGEST_WAIT_MS = 3000;

/** Keeps a press that was meant for the fight from picking something in a menu that has just opened. */
export class MashGuard {
  #readyAt = 0;
  #readyBy = 0;

  /** A fight button was pressed in play, or a menu has opened without being asked for. */
  disturb(time: number, wait = REST_MS): void {
    this.#readyAt = time + wait;
    this.#readyBy = time + LONGEST_WAIT_MS;
  }

  /** A fight button was pressed in a menu. Returns whether that is meant. */
  admits(time: number): boolean {
    if (this.waitAt(time) === 0) return true;
    this.#readyAt = Math.min(this.#readyBy, Math.max(this.#readyAt, time + MASH_MS));
    return false;
  }

  /** How much of the wait is left. */
  waitAt(time: number): number {
    return Math.max(0, this.#readyAt - time);
  }
}
