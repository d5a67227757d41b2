import { BIOME_NAMES, BIOMES, type BiomeName } from '../../content/biomes.ts';
import { InputError } from '../../core/input-error.ts';
import { checkChoice, checkKeys, checkNumber } from './checks.ts';
import { DEFAULT_PARAMS, PARAM_NAMES, PARAMS, type Params } from './declaration.ts';
import type { Tuning } from './presets.ts';

export const BIOME_PRESETS = Object.fromEntries(
  BIOME_NAMES.map((biome) => [biome, checkParams(`${biome}.preset`, BIOMES[biome].preset)]),
) as Readonly<Record<BiomeName, Partial<Params>>>;

const UNTUNED = Object.fromEntries(
  BIOME_NAMES.map((biome) => [biome, { ...DEFAULT_PARAMS, ...BIOME_PRESETS[biome] }]),
) as Record<BiomeName, Params>;

export function checkParams(key: string, value: unknown = {}): Partial<Params> {
  const given = checkKeys(key, value, PARAM_NAMES);
  const checked: Record<string, unknown> = {};
  for (const name of PARAM_NAMES) {
    if (given[name] === undefined) continue;
    const param = PARAMS[name];
    const path = `${key}.${name}`;
    checked[name] =
      'choices' in param ? checkChoice(path, given[name], param.choices) : checkNumber(path, given[name], param);
  }
  return checked;
}

/** Checks the entry of every biome, so that a slip in one is found before a floor of that biome is asked for. */
export function checkBiomes(value: unknown = {}): NonNullable<Tuning['biomes']> {
  const given = checkKeys('biomes', value, BIOME_NAMES);
  const checked: Record<string, Partial<Params>> = {};
  for (const biome in given) checked[biome] = checkParams(`biomes.${biome}`, given[biome]);
  return checked;
}

/** The parameters that hold in a biome. Throws an `InputError` for a value or a combination that cannot work. */
export function paramsFor(biome: BiomeName, { params, biomes }: Tuning = {}): Readonly<Params> {
  if (params === undefined && biomes === undefined) return UNTUNED[biome];
  const merged = { ...UNTUNED[biome], ...checkParams('params', params), ...checkBiomes(biomes)[biome] };
  if (merged.widestOpen < merged.corridorWidth) {
    const problem = `must be at least corridorWidth, which is ${merged.corridorWidth} in the ${biome}, not ${merged.widestOpen}`;
    throw new InputError('widestOpen', problem);
  }
  return merged;
}

/** Checks a tuning from outside for every biome, so that it cannot fail on a later floor. */
export function checkTuning({ params, biomes }: { params?: unknown; biomes?: unknown }): Tuning {
  const tuning = { params, biomes } as Tuning;
  for (const biome of BIOME_NAMES) paramsFor(biome, tuning);
  return tuning;
}
