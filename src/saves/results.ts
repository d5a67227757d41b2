import * as v from 'valibot';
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
  /** Plain text, as history outlives the tables that it names. */
  weapon: words,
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

/** No copy of a run that has died may be played on. One that was given up may yet be. */
export function isFinal({ killedBy }: Result): boolean {
  return killedBy !== null;
}

function byMerit(a: Result, b: Result): number {
  return b.depth - a.depth || b.score - a.score || a.endedAt - b.endedAt;
}

/** The highest floor first, then the highest score, then whichever was there first. */
export function bestFirst(results: readonly Result[]): Result[] {
  return results.toSorted(byMerit);
}

/** Of two endings of one run, a death stands over giving up. Of two deaths the better does, and otherwise the later. */
function standsOver(a: Result, b: Result): boolean {
  if (isFinal(a) !== isFinal(b)) return isFinal(a);
  return (isFinal(a) ? byMerit(a, b) : b.endedAt - a.endedAt) < 0;
}

/** One result for each run, the latest first. */
export function mergeResults(...lists: readonly (readonly Result[])[]): Result[] {
  const byRun = new Map<string, Result>();
  for (const one of lists.flat()) {
    const other = byRun.get(one.id);
    if (!other || standsOver(one, other)) byRun.set(one.id, one);
  }
  return [...byRun.values()].sort((a, b) => b.endedAt - a.endedAt);
}

/** Whether a result puts an end to a copy of its run from elsewhere. Giving up spares one that has been played on. */
export function ends(ending: Result, { id, savedAt, run }: SavedRun): boolean {
  return ending.id === id && (isFinal(ending) || (savedAt <= ending.endedAt && run.tick <= ending.steps));
}

/** Every run once, the latest first: as its latest copy unless it has died, or else as its result. */
export function eachRunOnce<Copy extends SavedRun>(
  copies: readonly Copy[],
  endings: readonly Result[],
): { runs: Copy[]; results: Result[] } {
  const dead = new Set(endings.filter(isFinal).map(({ id }) => id));
  const alive = new Map<string, Copy>();
  for (const copy of copies.toSorted((a, b) => b.savedAt - a.savedAt)) {
    if (!dead.has(copy.id) && !alive.has(copy.id)) alive.set(copy.id, copy);
  }
  return { runs: [...alive.values()], results: mergeResults(endings).filter(({ id }) => !alive.has(id)) };
}
