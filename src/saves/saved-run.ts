import * as v from 'valibot';
import type { Tuning } from '../generator/params/presets.ts';
import type { Run } from '../rules/state.ts';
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

export function packSavedRun({ id, savedAt, speed, tuning, run }: SavedRun): object {
  return { id, savedAt, speed, tuning, run: packRun(run) };
}
