import type { Fit, Wish } from './search.ts';
import type { FitReport } from './worker.ts';

/** Runs one search at a time, each in a worker of its own, so that ending the worker cancels it at once. */
export class Fitter {
  state: 'idle' | 'running' | 'cancelled' | 'failed' = 'idle';
  progress = 0;
  /** The last search that was finished. */
  found: (Fit & { wish: Wish; seconds: number }) | null = null;
  readonly #notify: () => void;
  #worker: Worker | null = null;

  constructor(notify: () => void) {
    this.#notify = notify;
  }

  start(wish: Wish): void {
    const began = performance.now();
    this.cancel();
    this.#worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.#worker.onerror = (): void => this.#end('failed');
    this.#worker.onmessage = ({ data }: MessageEvent<FitReport>): void => {
      if (typeof data === 'number') {
        this.progress = data;
        this.#notify();
        return;
      }
      this.found = { ...data, wish, seconds: (performance.now() - began) / 1000 };
      this.#end('idle');
    };
    this.#worker.postMessage(wish);
    this.progress = 0;
    this.state = 'running';
    this.#notify();
  }

  cancel(): void {
    if (this.state === 'running') this.#end('cancelled');
  }

  #end(state: Fitter['state']): void {
    this.#worker?.terminate();
    this.state = state;
    this.#notify();
  }
}
