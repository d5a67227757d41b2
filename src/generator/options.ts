import { BIOME_NAMES, type BiomeName, biomeAt } from '../content/biomes.ts';
import { InputError, quote } from '../core/input-error.ts';
import { normaliseSeed } from '../core/seed.ts';
import { ALL_SIDES } from '../core/sides.ts';
import type { Fill } from './geomorphs/fills/fills.ts';
import { checkFill, type FillOption } from './geomorphs/fills/mix.ts';
import { checkChoice, checkNumber } from './params/checks.ts';
import type { Params } from './params/declaration.ts';
import type { Tuning } from './params/presets.ts';
import { paramsFor } from './params/tuning.ts';
import type { Recorder } from './record.ts';

export const LIMITS = {
  side: { min: 9, max: 512, step: 1 },
  mapSide: { min: 3, max: 2048, step: 1 },
  tileSide: { min: 3, max: 512, step: 1 },
  mask: { min: 1, max: ALL_SIDES, step: 1 },
  depth: { min: 1, max: 1_000_000, step: 1 },
} as const;

/** The options that a room and a floor share. */
export interface CommonOptions extends Tuning {
  /** Text of up to 64 characters. Letter case, surrounding spaces and Unicode form don't matter. */
  seed: string;
  /** The floor's number, from 1. It chooses the biome and adds enemies. */
  depth?: number;
  /** Overrides the depth's biome. */
  biome?: BiomeName;
  /** What fills geomorph tiles. It wins over the parameter of that name. */
  fill?: FillOption;
  /** Hears each step as it is taken. */
  record?: Recorder;
}

export const COMMON_KEYS = ['seed', 'depth', 'biome', 'params', 'biomes', 'fill', 'record'];

/** Those options, checked and with their defaults: what every room of a floor has in common. */
export interface CheckedOptions {
  seed: string;
  depth: number;
  biome: BiomeName;
  params: Readonly<Params>;
  fill: Fill | undefined;
  record: Recorder | undefined;
}

export function checkOptions(options: CommonOptions): CheckedOptions {
  const seed = normaliseSeed(options.seed);
  const depth = checkNumber('depth', options.depth ?? 1, LIMITS.depth);
  const biome = checkChoice('biome', options.biome ?? biomeAt(depth), BIOME_NAMES);
  const record = options.record ?? undefined;
  if (record !== undefined && typeof record !== 'function')
    throw new InputError('record', `must be a function, not ${quote(record)}`);
  return { seed, depth, biome, params: paramsFor(biome, options), fill: checkFill(options.fill), record };
}
