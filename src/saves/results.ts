import * as v from 'valibot';
import { weapon } from './entity-schemas.ts';
import type { SavedRun } from './saved-run.ts';
import { count, depth, moment, seed, speed, words } from './values.ts';

export const result = v.object({
  id: words,
  endedAt: moment,
  seed,
  depth,
  score: count,
  kills: count,
  steps: count,
  weapon,
  speed,
  /** Null for a run that was given up. */
  killedBy: v.nullable(words),
});

/** How a run ended. */
export type Result = v.InferOutput<typeof result>;

export function resultOf({ id, speed, run }: SavedRun, endedAt: number): Result {
  const { seed, depth, score, kills, tick, hero, killedBy } = run;
  return { id, endedAt, seed, depth, score, kills, steps: tick, weapon: hero.weapon, speed, killedBy };
}

/** Every result once, the latest first. Two that differ in anything are both kept. */
export function mergeResults(...lists: readonly (readonly Result[])[]): Result[] {
  const fields = Object.keys(result.entries);
  const byContent = new Map(lists.flat().map((one) => [JSON.stringify(one, fields), one]));
  return [...byContent.values()].sort((a, b) => b.endedAt - a.endedAt);
}

/** The highest floor first, then the highest score, then whichever was there first. */
export function bestFirst(results: readonly Result[]): Result[] {
  return results.toSorted((a, b) => b.depth - a.depth || b.score - a.score || a.endedAt - b.endedAt);
}

/** Death is for good: no copy of such a run may be played on. */
export function hasDied(results: readonly Result[], id: string): boolean {
  return results.some((one) => one.id === id && one.killedBy !== null);
}
