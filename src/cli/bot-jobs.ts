import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { type BotOptions, type BotRun, playRun } from '../bot/play-run.ts';

/** What a worker says: that it has come to a floor, or how its run ended. */
type News = 'floor' | BotRun;

export interface Listeners {
  onFloor(): void;
  onRun(): void;
}

// This file is its own worker.
if (!isMainThread) {
  const tell = (news: News): void => parentPort?.postMessage(news);
  parentPort?.on('message', (order: BotOptions) => tell(playRun({ ...order, onFloor: () => tell('floor') })));
}

function startWorker(): Worker {
  const { url } = import.meta;
  if (url.endsWith('.js')) return new Worker(new URL(url));
  // From the source, as `npm run cli` runs it, a thread needs a TypeScript loader of its own.
  const [loader, own] = [import.meta.resolve('tsx/esm/api'), url].map((path) => JSON.stringify(path));
  return new Worker(`import(${loader}).then((tsx) => tsx.register() && import(${own}))`, { eval: true });
}

function playOn(worker: Worker, order: BotOptions, { onFloor }: Listeners): Promise<BotRun> {
  return new Promise((resolve, reject) => {
    worker.removeAllListeners('message').removeAllListeners('error');
    worker.on('message', (news: News) => (news === 'floor' ? onFloor() : resolve(news))).on('error', reject);
    worker.postMessage(order);
  });
}

/** Each run follows from its own order, so the results are the same for any number of jobs. */
export async function playRuns(orders: readonly BotOptions[], jobs: number, listeners: Listeners): Promise<BotRun[]> {
  const workers = Array.from({ length: Math.min(jobs, orders.length) }, () => jobs > 1 && startWorker());
  const runs: BotRun[] = [];
  const waiting = orders.entries();
  const work = async (worker: Worker | false): Promise<void> => {
    for (const [index, order] of waiting) {
      runs[index] = worker ? await playOn(worker, order, listeners) : playRun({ ...order, onFloor: listeners.onFloor });
      listeners.onRun();
    }
  };
  try {
    await Promise.all(workers.map(work));
  } finally {
    for (const worker of workers) if (worker) await worker.terminate();
  }
  return runs;
}
