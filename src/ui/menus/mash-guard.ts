/** How long the fight's buttons must rest before one of them may work a menu. */
export const REST_MS = 700;

/** Keeps a button that is still being mashed from picking something in a menu that has just opened. */
export class MashGuard {
  private restedAt = 0;

  /** A fight button was pressed in play, or a menu has opened without being asked for. */
  disturb(time: number): void {
    this.restedAt = time + REST_MS;
  }

  isRested(time: number): boolean {
    return time >= this.restedAt;
  }

  /** Whether a press in a menu is meant. One that is not starts the wait again. */
  admits(time: number): boolean {
    if (this.isRested(time)) return true;
    this.disturb(time);
    return false;
  }
}
