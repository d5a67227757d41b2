/** How long the fight's buttons must rest before one of them may work a menu. */
export const REST_MS = 700;

/** Keeps a button that is still being mashed from picking something in a menu that has just opened. */
export class MashGuard {
  #restedAt = 0;

  /** A fight button was pressed in play, or a menu has opened without being asked for. */
  disturb(time: number): void {
    this.#restedAt = time + REST_MS;
  }

  /** A fight button was pressed in a menu. If the mashing has not stopped, the wait starts again. */
  notice(time: number): void {
    if (time < this.#restedAt) this.disturb(time);
  }

  /** Whether such a press is meant. */
  admits(time: number): boolean {
    this.notice(time);
    return time >= this.#restedAt;
  }
}
