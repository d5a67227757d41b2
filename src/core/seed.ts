import { InputError, quote } from './input-error.ts';

export const LONGEST_SEED = 64;

/** Lower-case ASCII without spaces is clean already, and most seeds are that. */
const CLEAN = /^[a-z0-9-]{1,64}$/;

/** The one spelling of a seed: letter case, surrounding spaces and Unicode form make no difference. */
export function normaliseSeed(seed: string): string {
  if (typeof seed !== 'string') throw new InputError('seed', `must be text, not ${quote(seed)}`);
  if (CLEAN.test(seed)) return seed;
  const typed = seed.trim();
  // Going by way of capitals makes "ẞ", "ß" and "SS" alike, and both Greek sigmas.
  const folded = typed.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').trim();
  const { length } = [...folded];
  if (length === 0 || length > LONGEST_SEED) {
    throw new InputError('seed', `must be 1 to ${LONGEST_SEED} characters long, not ${length}`);
  }
  return folded;
}
