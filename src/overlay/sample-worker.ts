import type { FigureName } from '../generator/figures.ts';
import { Sample, type Summary } from '../generator/sample.ts';
import { singleRoom } from './preview.ts';
import { memberOf, type Series } from './series.ts';

/** A later order ends the one before it. One without a series only does that. */
export interface Order {
  id: number;
  series: Series | null;
}

export interface Measures {
  columns: Record<FigureName, Float32Array>;
  summary: Summary;
  milliseconds: number;
}

export interface Report {
  id: number;
  done: number;
  /** Null until every room is done. */
  measures: Measures | null;
}

/** How long the worker goes without reporting, or hearing of a new order. */
const SHIFT_MS = 60;

let latest = 0;

addEventListener('message', async ({ data: { id, series } }: MessageEvent<Order>) => {
  latest = id;
  if (!series) return;
  const began = performance.now();
  const sample = new Sample(series.count);
  for (let done = 0; ; ) {
    // A dragged slider leaves a queue of orders, of which only the last is worth starting.
    await new Promise((resume) => setTimeout(resume));
    if (id !== latest) return;
    const until = performance.now() + SHIFT_MS;
    while (done < series.count && performance.now() < until) sample.add(singleRoom(memberOf(series, done++)));
    if (done === series.count) break;
    postMessage({ id, done, measures: null } satisfies Report);
  }
  const measures = { columns: sample.columns, summary: sample.summarise(), milliseconds: performance.now() - began };
  postMessage({ id, done: series.count, measures } satisfies Report);
});
