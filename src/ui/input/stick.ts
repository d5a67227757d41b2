import type { Vector } from '../../core/vector.ts';

/** A worn stick rests a little off centre. */
const DEAD_ZONE = 0.22;
/** Full speed comes before the rim, which many sticks never quite reach. */
const FULL_TILT = 0.7;

/** A stick's raw tilt as a vector of length up to 1, or null while it rests. */
export function readStick(x: number, y: number): Vector | null {
  const tilt = Math.hypot(x, y);
  if (tilt <= DEAD_ZONE) return null;
  const strength = Math.min(1, (tilt - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE));
  return { x: (x / tilt) * strength, y: (y / tilt) * strength };
}

/**
 * Reads gamepads' sticks. Browsers list pedals, throttles and some mice as gamepads too, with axes that rest
 * at full tilt, so a stick counts only once it has been seen at its centre.
 */
export class Sticks {
  readonly #proven = new Set<string>();

  /** The first tilted stick that has its two axes from `axis` on. */
  read(pads: readonly Pick<Gamepad, 'id' | 'index' | 'axes'>[], axis: number): Vector | null {
    const tilts = pads.map(({ id, index, axes }) => {
      const name = `${id} ${index} ${axis}`;
      const tilt = readStick(axes[axis] ?? 0, axes[axis + 1] ?? 0);
      if (!tilt) this.#proven.add(name);
      return this.#proven.has(name) ? tilt : null;
    });
    return tilts.find(Boolean) ?? null;
  }
}
