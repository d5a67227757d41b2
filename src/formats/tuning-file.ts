import { BIOME_NAMES } from '../content/biomes.ts';
import { InputError, quote } from '../core/input-error.ts';
import { checkKeys } from '../generator/params/checks.ts';
import type { Tuning } from '../generator/params/presets.ts';
import { checkParams } from '../generator/params/tuning.ts';

export const TUNING_VERSION = 1;
/** In bytes. One byte more is all that a reader need fetch to have a larger file refused. */
export const LARGEST_TUNING_FILE = 64 * 1024;

const FILE = 'the file';
/** The two commonest slips in a file typed by a programmer, neither of which the engine's message names. */
const HABITS_OF_CODE = /\/[/*]|,\s*}/;

function decode(bytes: Uint8Array): string {
  if (bytes.length > LARGEST_TUNING_FILE)
    throw new InputError(FILE, `must be at most ${LARGEST_TUNING_FILE / 1024} kB`);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(FILE, 'must be saved as UTF-8 text');
  }
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new InputError(FILE, 'is empty; the shortest tuning file is {}');
  try {
    return JSON.parse(text);
  } catch (error) {
    // The engine's message may quote the file, line breaks and all, and counts characters where people count lines.
    const reason = (error as SyntaxError).message
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replace(/(?: in JSON)? at position (\d+).*/, (_, at) => ` on line ${text.slice(0, at).split('\n').length}`)
      .replace(/ is not valid JSON$/, '');
    const hint = HABITS_OF_CODE.test(text) ? ' (JSON allows no comments, and no comma after the last entry)' : '';
    throw new InputError(FILE, `is not valid JSON: ${reason}${hint}`);
  }
}

function checkVersion(version: unknown): void {
  if (version === undefined || version === TUNING_VERSION) return;
  const problem =
    typeof version === 'number' && version > TUNING_VERSION
      ? `is ${version}, which needs a newer Molespire; this one reads version ${TUNING_VERSION}`
      : `must be ${TUNING_VERSION}, not ${quote(version)}`;
  throw new InputError('version', problem);
}

/**
 * Reads a tuning file and checks every key and value. Whether the values work together is for `checkTuning`
 * or the generator to say, as a preset or another setting may yet be laid under or over them.
 */
export function readTuningFile(bytes: Uint8Array): Tuning {
  const json = parseJson(decode(bytes));
  // The version comes first, as a newer file is likely to have keys that are unknown here.
  checkVersion((json as { version?: unknown } | null)?.version);
  const { params, biomes = {} } = checkKeys(FILE, json, ['version', 'params', 'biomes']);
  const entries = Object.entries(checkKeys('biomes', biomes, BIOME_NAMES));
  return {
    params: checkParams('params', params),
    biomes: Object.fromEntries(entries.map(([biome, own]) => [biome, checkParams(`biomes.${biome}`, own)])),
  };
}

export function writeTuningFile({ params = {}, biomes = {} }: Tuning): string {
  return `${JSON.stringify({ version: TUNING_VERSION, params, biomes }, null, 2)}\n`;
}

/** `over` wins key by key, also against an entry that `under` has for one biome. */
export function layerTuning(under: Tuning, over: Tuning): Tuning {
  const biomes = { ...over.biomes };
  for (const biome of BIOME_NAMES) {
    if (under.biomes?.[biome]) biomes[biome] = { ...under.biomes[biome], ...over.params, ...over.biomes?.[biome] };
  }
  return { params: { ...under.params, ...over.params }, biomes };
}
