import { counted } from '../core/counted.ts';
import { singleRoom } from './preview.ts';
import { MOST_ROOMS, memberOf, placeIn } from './series.ts';
import type { Workbench } from './workbench.ts';

/** The page cannot answer while it searches. */
const LONGEST_SEARCH_MS = 400;

/** Opens the next single room of the series whose first attempt failed. */
export function openReRun(bench: Workbench): void {
  const { setup, stem } = bench;
  const series = { setup: { ...setup, seed: stem }, count: MOST_ROOMS, everyMask: false };
  const first = Math.min(placeIn(stem, setup.seed), MOST_ROOMS);
  const until = performance.now() + LONGEST_SEARCH_MS;
  let tried = 0;
  while (tried < MOST_ROOMS && performance.now() < until) {
    const member = memberOf(series, (first + tried++) % MOST_ROOMS);
    if (singleRoom(member).attempts === 1) continue;
    bench.look(member);
    return;
  }
  bench.say(`No re-run was needed in ${counted(tried, 'single room')}. Small rooms fail more often: try 13x11.`);
}
