import { counted } from '../../core/counted.ts';
import { type Goal, shareWithin } from './goals.ts';
import type { Fit } from './search.ts';

/** Rooms differ by design, so no parameters put all of them within a narrow range. This share counts as success. */
const ENOUGH = 1 / 3;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** What a search came to, in words. */
export function verdictOn(goals: readonly Goal[], { values, a, b }: Fit): { isMet: boolean; text: string } {
  const [before, after] = [shareWithin(goals, a), shareWithin(goals, b)];
  const isChanged = Object.keys(values).length > 0;
  const within = `${percent(after)} of ${counted(b.length, 'fresh room')} are within every range`;
  const against = isChanged ? `With B, ${within}, against ${percent(before)} with A.` : `With A, ${within}.`;
  const offer = isChanged ? against : `${against} Nothing better was found.`;
  if (after >= ENOUGH) return { isMet: true, text: offer };
  const [hardest] = goals.toSorted((left, right) => shareWithin([left], b) - shareWithin([right], b));
  const advice = `Widen the range of ${hardest.figure}, let more change, or try another size or style.`;
  return { isMet: false, text: `These ranges can't be met. ${offer} ${advice}` };
}
