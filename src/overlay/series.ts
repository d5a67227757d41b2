import { LONGEST_SEED } from '../core/seed.ts';
import type { Setup } from '../formats/link.ts';
import { sampleMask } from '../generator/sample.ts';
import { seedSeries } from '../generator/seed-series.ts';

export const MOST_ROOMS = 10_000;

/** Single rooms from the seeds `S-1` to `S-count`, where S is the setup's seed, as `molespire stats` makes them. */
export interface Series {
  setup: Setup;
  count: number;
  /** The rooms take the 15 door masks in turn, in place of the setup's, unless it has a sketch. */
  everyMask: boolean;
}

export function memberOf({ setup, count, everyMask }: Series, index: number): Setup {
  const shape = everyMask && !setup.sketch ? { ...setup.shape, mask: sampleMask(index) } : setup.shape;
  return { ...setup, seed: seedSeries(setup.seed, count).at(index), room: null, shape };
}

/** A seed's number in the series that is counted from `stem`, or 0 if it has none. */
export function placeIn(stem: string, seed: string): number {
  const [, start, number] = /^(.+)-(\d+)$/.exec(seed) ?? [];
  return start === stem ? Number(number) : 0;
}

/** The seed that a series is counted from. Opening one of its rooms keeps it, so that the series stays the same. */
export function stemFor(seed: string, former: string): string {
  if (placeIn(former, seed) > 0) return former;
  return [...seed].slice(0, LONGEST_SEED - `-${MOST_ROOMS}`.length).join('');
}
