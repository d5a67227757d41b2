import { BIOME_NAMES, type BiomeName, biomeAt } from '../content/biomes.ts';
import type { CreatureKind } from '../content/creatures.ts';
import { InputError, quote } from '../core/input-error.ts';
import { normaliseSeed } from '../core/seed.ts';
import type { Fill } from './geomorphs/fills/fills.ts';
import { checkFill, type FillOption } from './geomorphs/fills/mix.ts';
import { LIMITS } from './limits.ts';
import { checkChoice, checkNumber } from './params/checks.ts';
import type { Params } from './params/declaration.ts';
import type { Tuning } from './params/presets.ts';
import { paramsFor } from './params/tuning.ts';
import { checkSpawns, type SpawnEntry } from './population/spawns.ts';
import type { Recorder } from './record.ts';
import { checkPieces, type Piece } from './sketches/piece.ts';

export { LIMITS };

/** The options that a room and a floor share. */
export interface CommonOptions<Kind extends string = CreatureKind> extends Tuning {
  /** Text of up to 64 characters. Letter case, surrounding spaces and Unicode form don't matter. */
  seed: string;
  /** The floor's number, from 1. It chooses the biome and adds enemies. */
  depth?: number;
  /** Overrides the depth's biome. */
  biome?: BiomeName;
  /** What fills geomorph tiles. It wins over the parameter of that name. */
  fill?: FillOption;
  /** Pieces to place, each from `readPiece`. A floor has the game's too, but for those of the same name. */
  pieces?: readonly Piece[];
  /** Who stands at each post, in place of the game's squads and raids. */
  spawns?: readonly SpawnEntry<Kind>[];
  /** Hears each step as it is taken. */
  record?: Recorder;
}

export const COMMON_KEYS = ['seed', 'depth', 'biome', 'params', 'biomes', 'fill', 'pieces', 'spawns', 'record'];

/** Those options, checked and with their defaults: what every room of a floor has in common. */
export interface CheckedOptions {
  seed: string;
  depth: number;
  biome: BiomeName;
  params: Readonly<Params>;
  fill: Fill | undefined;
  pieces: readonly Piece[];
  spawns: readonly Required<SpawnEntry>[] | undefined;
  record: Recorder | undefined;
}

export function checkOptions(options: CommonOptions<string>): CheckedOptions {
  const seed = normaliseSeed(options.seed);
  const depth = checkNumber('depth', options.depth ?? 1, LIMITS.depth);
  const biome = checkChoice('biome', options.biome ?? biomeAt(depth), BIOME_NAMES);
  const record = options.record ?? undefined;
  if (record !== undefined && typeof record !== 'function')
    throw new InputError('record', `must be a function, not ${quote(record)}`);
  return {
    seed,
    depth,
    biome,
    params: paramsFor(biome, options),
    fill: checkFill(options.fill),
    pieces: options.pieces === undefined ? [] : checkPieces(options.pieces),
    spawns: checkSpawns(options.spawns),
    record,
  };
}
