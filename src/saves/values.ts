import * as v from 'valibot';
import { normaliseSeed } from '../core/seed.ts';
import { LIMITS } from '../generator/options.ts';

// The bounds are wide, so that no change of balance refuses an old save. They stop only what would hang the game.

export function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(between(least, most), v.integer());
}

export const count = whole(0, Number.MAX_SAFE_INTEGER);
export const amount = between(0, Number.MAX_SAFE_INTEGER);
/** Steps left. One that began with a fraction ends just under zero. */
export const countdown = between(-1, Number.MAX_SAFE_INTEGER);
export const flag = v.boolean();
export const depth = whole(LIMITS.depth.min, LIMITS.depth.max);
export const words = v.pipe(v.string(), v.normalize('NFKC'), v.maxLength(200));
/** Milliseconds since 1970, as far as a `Date` can tell them. */
export const moment = whole(0, 8.64e15);
/** A game speed, in per cent. */
export const speed = between(1, 100);
export const seed = v.pipe(v.string(), v.transform(normaliseSeed));

const FAR = 2 * LIMITS.side.max;
export const length = between(0, FAR);
export const point = { x: between(-FAR, FAR), y: between(-FAR, FAR) };
export const vector = v.object(point);
export const onTile = { x: whole(0, FAR), y: whole(0, FAR) };
export const tile = v.object(onTile);

/** A field that a save from before it was added does without. */
export function orElse<In, Out>(
  schema: v.GenericSchema<In, Out>,
  fallback: NoInfer<In>,
): v.OptionalSchema<v.GenericSchema<In, Out>, () => In> {
  return v.optional(schema, () => fallback);
}

export function listOf<In, Out>(item: v.GenericSchema<In, Out>): ReturnType<typeof orElse<In[], Out[]>> {
  return orElse(v.array(item), []);
}
