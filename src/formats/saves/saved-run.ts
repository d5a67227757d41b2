import * as v from 'valibot';
import type { Tuning } from '../../generator/params/presets.ts';
import type { Run } from '../../rules/state.ts';
import { adaptRun, adaptTuning } from './adapt.ts';
import { packRun, run } from './run-schema.ts';
import { moment, speed, words } from './values.ts';

/** A run with all that it takes to go on with it. */
export interface SavedRun {
  /** Tells this run from others on the same seed, in any tab or file. */
  id: string;
  savedAt: number;
  /** The lowest game speed that it has been played at, in per cent. */
  speed: number;
  /** What its later floors are generated with. */
  tuning: Tuning;
  run: Run;
}

const params = v.record(v.string(), v.union([v.number(), v.string()]));

export const savedRun: v.GenericSchema<unknown, SavedRun> = v.object({
  id: words,
  savedAt: moment,
  speed,
  tuning: v.pipe(
    v.object({ params: v.optional(params), biomes: v.optional(v.record(v.string(), params)) }),
    v.transform(adaptTuning),
  ),
  run: v.pipe(run, v.transform(adaptRun)),
});

function isFiniteThroughout(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(isFiniteThroughout);
}

/** Throws for a state that a fault has spoilt, which JSON would write without complaint over the last good save. */
export function packSavedRun(saved: SavedRun): object {
  const packed = packRun(saved.run);
  // Only the present room has moved since the last save.
  if (!isFiniteThroughout({ ...packed, rooms: packed.rooms[packed.room] }))
    throw new Error('The state of the run holds a number that is not finite');
  return { ...saved, run: packed };
}
