import { InputError } from '../../core/input-error.ts';
import { eachRunOnce, ends, type Result, resultOf } from '../../saves/results.ts';
import { NewerSaveError, readSaves, type Saves, writeSaves } from '../../saves/save-file.ts';
import type { SavedRun } from '../../saves/saved-run.ts';
import { readText, removeStored, storedNames, writeText } from '../storage.ts';

// Each run has a name of its own in storage, so that no run can be written over another. Nothing is remembered here
// between calls, as another tab may have changed it.

const RUNS = 'run';
const RESULTS = 'results';

export interface StoredRun extends SavedRun {
  name: string;
}

/** Something stored that this game cannot read, and so never writes over. */
export interface Unreadable {
  name: string;
  text: string;
  newer: boolean;
  reason: string;
}

/** A run is among the runs or the results, and never both. Each list has the latest first. */
export interface SaveStore {
  runs: StoredRun[];
  results: Result[];
  unreadable: Unreadable[];
}

function open(prefix: string): { readable: (Saves & { name: string })[]; unreadable: Unreadable[] } {
  const found: ReturnType<typeof open> = { readable: [], unreadable: [] };
  for (const name of storedNames().filter((stored) => stored.startsWith(prefix))) {
    const text = readText(name) ?? '';
    try {
      found.readable.push({ ...readSaves(text), name });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      found.unreadable.push({ name, text, newer: error instanceof NewerSaveError, reason: error.problem });
    }
  }
  return found;
}

/** All that storage holds, in which an older game or a race between tabs may have left one run twice. */
function readAll(): { copies: StoredRun[]; endings: Result[]; unreadable: Unreadable[] } {
  const [ofRuns, ofResults] = [open(RUNS), open(RESULTS)];
  return {
    copies: ofRuns.readable.flatMap(({ runs, name }) => runs.map((saved) => ({ ...saved, name }))),
    endings: ofResults.readable.flatMap(({ results }) => results),
    unreadable: [...ofRuns.unreadable, ...ofResults.unreadable],
  };
}

export function readSaveStore(): SaveStore {
  const { copies, endings, unreadable } = readAll();
  return { ...eachRunOnce(copies, endings), unreadable };
}

export function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

export function newRunName(): string {
  return `${RUNS}:${newToken()}`;
}

/** Removes the copies that `isOver` picks, and then writes the results, with those added, if they have changed. */
function settle(added: readonly Result[], isOver: (copy: StoredRun) => boolean): void {
  const { copies, endings } = readAll();
  const over = copies.filter(isOver);
  // In this order, so that full storage has room for a result.
  for (const { name } of over) removeStored(name);
  const left = copies.filter((copy) => !over.includes(copy));
  const { results } = eachRunOnce(left, [...endings, ...added]);
  if (results.length === endings.length && results.every((one, index) => one === endings[index])) return;
  const [home] = open(RESULTS).readable;
  const name = home?.name ?? (readText(RESULTS) === null ? RESULTS : `${RESULTS}:${newToken()}`);
  writeText(name, writeSaves({ results }));
}

/** Returns the text written. */
export function storeRun(saved: StoredRun): string {
  const { id, name } = saved;
  const text = writeSaves({ runs: [saved] });
  const arriving = readText(name) === null;
  const lasting = writeText(name, text);
  // It takes the place of any other copy, and of the result that giving it up left.
  if (arriving && lasting) settle([], (copy) => copy.id === id && copy.name !== name);
  return text;
}

/** Enters results from elsewhere, and removes the saved runs that they end. */
export function storeResults(added: readonly Result[]): void {
  settle(added, (copy) => added.some((ending) => ends(ending, copy)));
}

/** Removes a run's save, and enters it among the results. */
export function retireRun(saved: SavedRun): Result {
  const result = resultOf(saved, Date.now());
  settle([result], ({ id }) => id === saved.id);
  return result;
}

/** Gives a run up as it is saved now, as another tab may have played on or ended it since it was last read. */
export function giveUpSaved(id: string): void {
  const saved = readSaveStore().runs.find((other) => other.id === id);
  if (saved) retireRun(saved);
}
