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
