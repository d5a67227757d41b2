import { InputError } from '../../core/input-error.ts';
import { mergeResults, type Result, resultOf } from '../../saves/results.ts';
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

export interface Shelf {
  /** The latest first. */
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

export function readResults(): Result[] {
  return mergeResults(...open(RESULTS).readable.map(({ results }) => results));
}

export function readShelf(): Shelf {
  const [ofRuns, ofResults] = [open(RUNS), open(RESULTS)];
  const results = mergeResults(...ofResults.readable.map((saves) => saves.results));
  const runs = ofRuns.readable.flatMap(({ runs, name }) => runs.map((saved) => ({ ...saved, name })));
  return {
    runs: runs.sort((a, b) => b.savedAt - a.savedAt),
    results,
    unreadable: [...ofRuns.unreadable, ...ofResults.unreadable],
  };
}

export function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

export function newRunName(): string {
  return `${RUNS}:${newToken()}`;
}

/** Returns the text written. */
export function storeRun({ name, ...saved }: StoredRun): string {
  const text = writeSaves({ runs: [saved] });
  writeText(name, text);
  return text;
}

/** Returns how many of them were new. */
export function storeResults(added: readonly Result[]): number {
  const [home] = open(RESULTS).readable;
  const known = readResults();
  const name = home?.name ?? (readText(RESULTS) === null ? RESULTS : `${RESULTS}:${newToken()}`);
  const results = mergeResults(known, added);
  if (results.length > known.length) writeText(name, writeSaves({ results }));
  return results.length - known.length;
}

/** Takes a run off the shelf, and enters it among the results. */
export function retireRun(stored: StoredRun): Result {
  const result = resultOf(stored, Date.now());
  // In this order, so that full storage has room for the result.
  removeStored(stored.name);
  storeResults([result]);
  return result;
}
