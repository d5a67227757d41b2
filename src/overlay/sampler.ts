import { writeLink } from '../formats/link.ts';
import type { Measures, Order, Report } from './sample-worker.ts';
import { memberOf, type Series } from './series.ts';

export interface MeasuredSeries extends Measures {
  series: Series;
}

export type SamplerState = 'idle' | 'running' | 'done' | 'cancelled' | 'failed';

/** Two series with the same first room, length and doors have the same rooms. */
const keyOf = (series: Series): string => `${writeLink(memberOf(series, 0))} ${series.count} ${series.everyMask}`;

/** Measures a series of rooms in a worker, which is started when first needed. */
export class Sampler {
  state: SamplerState = 'idle';
  /** The share of the rooms that are done. */
  progress = 0;
  /** The last series that was finished, which may not be the last that was asked for. */
  measured: MeasuredSeries | null = null;
  readonly #notify: () => void;
  #worker: Worker | null = null;
  #order: Order = { id: 0, series: null };
  #key = '';

  constructor(notify: () => void) {
    this.#notify = notify;
  }

  /** Does nothing if this is the series that was last asked for, even if that was cancelled. */
  want(series: Series): void {
    if (keyOf(series) !== this.#key) this.start(series);
  }

  start(series: Series): void {
    this.#key = keyOf(series);
    this.progress = 0;
    this.#send(series, 'running');
  }

  cancel(): void {
    if (this.state === 'running') this.#send(null, 'cancelled');
  }

  /** Cancels, but has the next `want` start again. */
  suspend(): void {
    if (this.state === 'running') this.#key = '';
    this.cancel();
  }

  #send(series: Series | null, state: SamplerState): void {
    this.state = state;
    this.#order = { id: this.#order.id + 1, series };
    this.#worker ??= this.#hire();
    this.#worker.postMessage(this.#order);
  }

  #hire(): Worker {
    const worker = new Worker(new URL('./sample-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Report>): void => this.#hear(data);
    worker.onerror = (): void => {
      worker.terminate();
      this.#worker = null;
      this.state = 'failed';
      this.#notify();
    };
    return worker;
  }

  #hear({ id, done, measures }: Report): void {
    const { series } = this.#order;
    if (!series || id !== this.#order.id) return;
    this.progress = done / series.count;
    if (measures) {
      this.measured = { ...measures, series };
      this.state = 'done';
    }
    this.#notify();
  }
}
