import { type Fit, findFit, type Wish } from './search.ts';

/** The share of the work that is done, and at last the result. */
export type FitReport = number | Fit;

addEventListener('message', ({ data }: MessageEvent<Wish>) => {
  const tell = (report: FitReport): void => postMessage(report);
  tell(findFit(data, tell));
});
