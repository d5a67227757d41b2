import { BIOME_NAMES } from '../content/biomes.ts';
import { InputError, quote } from '../core/input-error.ts';
import { decodeText, FILE, parseJson } from '../core/json-file.ts';
import { checkKeys } from '../generator/params/checks.ts';
import type { Tuning } from '../generator/params/presets.ts';
import { checkBiomes, checkParams } from '../generator/params/tuning.ts';

const TUNING_VERSION = 1;
/** In bytes. One byte more is all that a reader need fetch to have a larger file refused. */
export const LARGEST_TUNING_FILE = 64 * 1024;

function readJson(bytes: Uint8Array): unknown {
  if (!ArrayBuffer.isView(bytes)) throw new InputError(FILE, `must be given as a Uint8Array, not ${quote(bytes)}`);
  if (bytes.length > LARGEST_TUNING_FILE)
    throw new InputError(FILE, `must be at most ${LARGEST_TUNING_FILE / 1024} kB`);
  const text = decodeText(bytes);
  if (text.trim() === '') throw new InputError(FILE, 'is empty; the shortest tuning file is {}');
  return parseJson(text);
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
  const json = readJson(bytes);
  // The version comes first, as a newer file is likely to have keys that are unknown here.
  checkVersion((json as { version?: unknown } | null)?.version);
  const { params, biomes } = checkKeys(FILE, json, ['version', 'params', 'biomes']);
  return { params: checkParams('params', params), biomes: checkBiomes(biomes) };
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
