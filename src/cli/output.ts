import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  createWriteStream,
  fstatSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isatty } from 'node:tty';
import { explainFailure, failure } from './failures.ts';

export type Chunks = Iterable<string | Uint8Array>;

export interface Output {
  /** Null for a pipe, a device or standard output, beside which nothing can be put. */
  file: string | null;
  isTerminal: boolean;
  /** Draws the next chunk only when the last has been taken, so memory stays flat. */
  write(chunks: Chunks): Promise<void>;
}

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function streamOutput(stream: NodeJS.WriteStream): Output {
  return { file: null, isTerminal: stream.isTTY, write: (chunks) => pipeline(chunks, stream, { end: false }) };
}

function deviceOutput(path: string): Output {
  const fd = openSync(path, 'w');
  return { file: null, isTerminal: isatty(fd), write: (chunks) => pipeline(chunks, createWriteStream(path, { fd })) };
}

/** Writes a draft and renames it, so that `path` holds either what it held before or the whole result. */
async function replaceFile(path: string, chunks: Chunks, old: Stats | undefined): Promise<void> {
  const draft = join(dirname(path), `.molespire-${randomUUID()}.tmp`);
  const tidyUp = (): void => {
    for (const signal of ENDING_SIGNALS) process.off(signal, abandon);
    rmSync(draft, { force: true });
  };
  const abandon = (signal: NodeJS.Signals): void => {
    tidyUp();
    process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, abandon);
  try {
    await pipeline(chunks, createWriteStream(draft, { fd: openSync(draft, 'wx'), highWaterMark: 1 << 18 }));
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, path);
  } finally {
    tidyUp();
  }
}

function pathOutput(path: string): Output {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory() || path.endsWith(sep)) throw failure('--out', path, 'is a folder; name a file');
  // /dev/stdout may lead to a file that the shell has open, and that must not be replaced.
  const own = [process.stdout, process.stderr].find(({ fd }) => {
    const { dev, ino } = fstatSync(fd);
    return old?.dev === dev && old.ino === ino;
  });
  if (own) return streamOutput(own);
  if (old && !old.isFile()) return deviceOutput(path);
  const target = old ? realpathSync(path) : path;
  accessSync(dirname(target), constants.W_OK);
  if (old) accessSync(target, constants.W_OK);
  return { file: path, isTerminal: false, write: (chunks) => replaceFile(target, chunks, old) };
}

/** Checks at once that `path` can be written. Without one, or with "-", it is standard output. */
export function openOutput(path = '-'): Output {
  if (path === '-') return streamOutput(process.stdout);
  const explain = explainFailure('--out', path);
  try {
    const output = pathOutput(path);
    return { ...output, write: (chunks) => output.write(chunks).catch(explain) };
  } catch (error) {
    return explain(error);
  }
}
