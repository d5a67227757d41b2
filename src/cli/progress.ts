/** Work that ends sooner than this shows no progress at all. */
const QUIET_MS = 1000;
const TERMINAL_MS = 200;
const LOG_MS = 5000;
const CLEAR_LINE = '\r\x1b[K';

/** Counts from 0 to `total - 1`, and reports on standard error: in place on a terminal, else a line now and then. */
export function* withProgress(total: number, noun: string): Generator<number> {
  const { stderr } = process;
  const began = performance.now();
  let due = began + QUIET_MS;
  let shown = false;
  try {
    for (let done = 0; done < total; done++) {
      const now = performance.now();
      if (now >= due) {
        const seconds = Math.ceil((((now - began) / done) * (total - done)) / 1000);
        const line = `${done} of ${total} ${noun}, about ${seconds} s to go`;
        stderr.write(stderr.isTTY ? CLEAR_LINE + line : `${line}\n`);
        due = now + (stderr.isTTY ? TERMINAL_MS : LOG_MS);
        shown = true;
      }
      yield done;
    }
  } finally {
    if (shown && stderr.isTTY) stderr.write(CLEAR_LINE);
  }
}
