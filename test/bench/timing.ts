/** One job to time. `run` gets a number that it has not had before, to make a fresh seed from. */
export interface Job {
  name: string;
  run(n: number): unknown;
}

const ROUNDS = 31;
const BATCH_MS = 8;
const WARM_UP_MS = 400;

/** Median microseconds a call. The jobs take turns in short batches, so that the machine's moods touch all alike. */
export function timeInTurn(jobs: Job[]): number[] {
  let fresh = Math.floor(Math.random() * 1e6);
  const batch = (job: Job, milliseconds: number) => {
    const start = performance.now();
    let calls = 0;
    let elapsed = 0;
    for (; elapsed < milliseconds; elapsed = performance.now() - start) {
      job.run(fresh++);
      calls++;
    }
    return (elapsed * 1000) / calls;
  };
  for (const job of jobs) batch(job, WARM_UP_MS);
  const rounds = Array.from({ length: ROUNDS }, () => jobs.map((job) => batch(job, BATCH_MS)));
  return jobs.map((_, index) => rounds.map((round) => round[index]).sort((a, b) => a - b)[ROUNDS >> 1]);
}
