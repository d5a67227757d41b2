import { InputError, quote } from '../../core/input-error.ts';
import { LIMITS } from '../limits.ts';
import { checkKeys, checkNumber } from '../params/checks.ts';

/** One row of a caller's own table of who stands at a post. */
export interface SpawnEntry<Kind extends string = string> {
  kind: Kind;
  /** How often it is drawn, beside the others. By default 1. */
  weight?: number;
}

/** The rows that can be drawn. */
export function checkSpawns(value: unknown): Required<SpawnEntry>[] | undefined {
  if (value === undefined) return undefined;
  if (!Array.isArray(value)) throw new InputError('spawns', `must be a list of { kind, weight }, not ${quote(value)}`);
  const { max } = LIMITS.spawns;
  if (value.length > max) throw new InputError('spawns', `must be at most ${max}, not ${value.length}`);
  const entries = Array.from(value, (entry, n) => {
    const { kind, weight = 1 } = checkKeys(`spawns[${n}]`, entry, ['kind', 'weight']);
    if (typeof kind !== 'string' || kind === '')
      throw new InputError(`spawns[${n}].kind`, `must be a name, not ${quote(kind)}`);
    return { kind, weight: checkNumber(`spawns[${n}].weight`, weight, LIMITS.weight) };
  }).filter(({ weight }) => weight > 0);
  if (entries.length > 0) return entries;
  throw new InputError('spawns', 'must have an entry with a weight above 0; for no enemies, set enemyDensity to 0');
}
