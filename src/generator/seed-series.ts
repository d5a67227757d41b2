import { InputError } from '../core/input-error.ts';
import { LONGEST_SEED, normaliseSeed } from '../core/seed.ts';

export const COUNT_RANGE = { min: 1, max: 1_000_000, step: 1 } as const;

/** The seeds `S-1` to `S-count`. */
export interface SeedSeries {
  count: number;
  /** `index` counts from 0. */
  at(index: number): string;
}

/** Refuses at once a seed that would grow too long before the end of the series. */
export function seedSeries(seed: string, count: number): SeedSeries {
  const stem = normaliseSeed(seed);
  const { length } = [...stem];
  const longest = LONGEST_SEED - `-${count}`.length;
  if (length > longest) {
    throw new InputError('seed', `must be at most ${longest} characters long to end in "-${count}", not ${length}`);
  }
  return { count, at: (index) => `${stem}-${index + 1}` };
}
