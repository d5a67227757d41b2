import { InputError } from '../core/input-error.ts';
import { loadTuning } from '../disk/load-tuning.ts';
import { layerTuning } from '../formats/tuning-file.ts';
import type { CommonOptions } from '../generator/options.ts';
import { PRESETS, type Tuning } from '../generator/params/presets.ts';
import { piecesFrom } from './authored.ts';
import { explainFailure, failure } from './failures.ts';
import type { SettingFlags, TuningFlags } from './options.ts';

function loadParams(path: string): Promise<Tuning> {
  return loadTuning(path).catch((error: unknown) => {
    if (error instanceof InputError) throw failure('--params', path, error.message);
    return explainFailure('--params', path)(error);
  });
}

/** The preset, then the file, then `--set`. */
export async function tuningFrom({ preset, params, set }: TuningFlags): Promise<Tuning> {
  const layers: Tuning[] = [];
  if (preset) layers.push(PRESETS[preset]);
  if (params) layers.push(await loadParams(params));
  if (set) layers.push({ params: set });
  return layers.reduce(layerTuning, {});
}

/** Everything but the seed that a room and a floor share. */
export async function settingFrom(flags: SettingFlags): Promise<Omit<CommonOptions, 'seed'>> {
  return { depth: flags.depth, biome: flags.biome, pieces: piecesFrom(flags), ...(await tuningFrom(flags)) };
}
