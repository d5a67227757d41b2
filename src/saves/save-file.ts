import * as v from 'valibot';
import { InputError, quote } from '../core/input-error.ts';
import { decodeText, FILE, parseJson } from '../core/json-file.ts';
import { MIGRATIONS, type Migration } from './migrations.ts';
import { type Result, result } from './results.ts';
import { packSavedRun, type SavedRun, savedRun } from './saved-run.ts';
import { whole } from './values.ts';

export const SAVE_VERSION = MIGRATIONS.length + 1;
/** In bytes. One byte more is all that a reader need fetch to have a larger file refused. */
export const LARGEST_SAVE_FILE = 2 * 1024 * 1024;

const FORMAT = 'molespire-saves';

/** What a file holds. A stored run, the stored results and an export are all such files. */
export interface Saves {
  runs: SavedRun[];
  results: Result[];
  /** They belong to the interface, which checks them. */
  settings?: unknown;
}

export class NewerSaveError extends InputError {
  constructor(version: number) {
    super(FILE, `is from a newer Molespire: it has version ${version}, and this game reads up to ${SAVE_VERSION}`);
  }
}

const label = v.object({ format: v.literal(FORMAT) });
const versioned = v.object({ version: whole(1, Number.MAX_SAFE_INTEGER) });
const saves = v.object({ runs: v.array(savedRun), results: v.array(result), settings: v.optional(v.unknown()) });

function describe(issue: v.BaseIssue<unknown>): string {
  const place = v.getDotPath(issue) ?? 'it';
  if (issue.type === 'check') return `${place} ${issue.message}`;
  return issue.input === undefined ? `${place} is missing` : `${place} cannot be ${quote(issue.input)}`;
}

/** Throws an `InputError` that names the first fault in a part of a file. */
export function checkSaved<T>(schema: v.GenericSchema<unknown, T>, json: unknown, steps: readonly Migration[] = []): T {
  try {
    return v.parse(
      schema,
      steps.reduce<unknown>((older, migrate) => migrate(older), json),
      { abortEarly: true },
    );
  } catch (error) {
    if (v.isValiError(error)) throw new InputError(FILE, `is damaged: ${describe(error.issues[0])}`);
    // Seeds and tunings have checks of their own.
    throw error instanceof InputError ? new InputError(FILE, `is damaged: ${error.message}`) : error;
  }
}

/** Gives runs that can be played on, or throws an `InputError` that names the first fault. */
export function readSaves(text: string): Saves {
  if (text.trim() === '') throw new InputError(FILE, 'is empty');
  const json = parseJson(text);
  if (!v.is(label, json)) throw new InputError(FILE, 'is not a Molespire save');
  const { version } = checkSaved(versioned, json);
  if (version > SAVE_VERSION) throw new NewerSaveError(version);
  return checkSaved(saves, json, MIGRATIONS.slice(version - 1));
}

export function readSaveFile(bytes: Uint8Array): Saves {
  if (bytes.length > LARGEST_SAVE_FILE) throw new InputError(FILE, `must be at most ${LARGEST_SAVE_FILE / 2 ** 20} MB`);
  return readSaves(decodeText(bytes));
}

export function writeSaves({ runs = [], results = [], settings }: Partial<Saves>): string {
  return JSON.stringify({ format: FORMAT, version: SAVE_VERSION, settings, results, runs: runs.map(packSavedRun) });
}

/** One file, or as many as it takes for each to be small enough to import. */
export function writeSaveFiles({ runs, results, settings }: Saves): string[] {
  const text = writeSaves({ runs, results, settings });
  const items = runs.length + results.length;
  if (items < 2 || new TextEncoder().encode(text).length <= LARGEST_SAVE_FILE) return [text];
  const [someRuns, someResults] = [Math.ceil(runs.length / 2), Math.floor(results.length / 2)];
  return [
    ...writeSaveFiles({ runs: runs.slice(0, someRuns), results: results.slice(0, someResults), settings }),
    ...writeSaveFiles({ runs: runs.slice(someRuns), results: results.slice(someResults) }),
  ];
}
