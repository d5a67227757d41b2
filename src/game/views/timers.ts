/** Long enough for any animation to have ended, in seconds. Chance is added, so that a pack does not breathe in time. */
const LONG_AGO = 60;

/** How long ago things last changed, for animations that the state gives no age to. */
export class Timers {
  readonly #marks = new WeakMap<object, { state: unknown; since: number }>();

  /** Seconds for which `owner` has been in `state`. A state that it was already in when first seen counts as old. */
  ageOf(owner: object, state: unknown, time: number): number {
    const mark = this.#marks.get(owner);
    if (mark && mark.state === state) return time - mark.since;
    const age = mark ? 0 : LONG_AGO + Math.random();
    this.#marks.set(owner, { state, since: time - age });
    return age;
  }
}
