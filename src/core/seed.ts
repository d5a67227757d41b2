import { InputError, quote } from './input-error.ts';

export const LONGEST_SEED = 64;

/** Lower-case ASCII without spaces is clean already, and most seeds are that. */
const CLEAN = /^[a-z0-9-]{1,64}$/;

/** Zero-width spaces, direction marks, emoji selectors and the like, but not what holds an emoji or a flag together. */
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic}|[\u{e0020}-\u{e007f}])\p{Default_Ignorable_Code_Point}/gu;

/** What phones and chat apps put in unasked, and what was typed. */
const SUBSTITUTES: readonly [RegExp, string][] = [
  [/[‘’‚‛‹›ʼ]/g, "'"],
  [/[“”„‟«»]/g, '"'],
  [/[‐‒–−]/g, '-'],
  [/—/g, '--'],
  // The dot that a Turkish "İ" leaves behind in lower case.
  [/i\u0307+/g, 'i'],
];

function fold(text: string): string {
  // Going by way of capitals makes "ẞ", "ß" and "SS" alike, and both Greek sigmas.
  const lower = text.normalize('NFKC').replace(INVISIBLE, '').toLowerCase().toUpperCase().toLowerCase();
  const plain = SUBSTITUTES.reduce((seed, [substitute, typed]) => seed.replace(substitute, typed), lower);
  return plain.normalize('NFKC').trim();
}

const lengthOf = (text: string): number => [...text].length;

/** The one spelling of a seed, whatever its case, its surrounding spaces, its Unicode form or the keyboard's habits. */
export function normaliseSeed(seed: string): string {
  if (typeof seed !== 'string') throw new InputError('seed', `must be text, not ${quote(seed)}`);
  if (CLEAN.test(seed)) return seed;
  // Saves and links may hold a seed of which nothing shows.
  const typed = seed.replace(INVISIBLE, '').trim() || seed.trim();
  // Folding can lengthen a seed. One that would no longer fit stays as it was typed, in lower case.
  const unfolded = typed.normalize('NFC').replaceAll('İ', 'i').toLowerCase().normalize('NFC');
  const spelling = [fold(unfolded), unfolded].find((text) => text !== '' && lengthOf(text) <= LONGEST_SEED);
  if (spelling) return spelling;
  throw new InputError('seed', `must be 1 to ${LONGEST_SEED} characters long, not ${lengthOf(unfolded)}`);
}
