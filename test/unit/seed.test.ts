import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normaliseSeed } from '../../src/core/seed.ts';
import { readLink } from '../../src/formats/link.ts';
import { generateFloor } from '../../src/index.ts';
import { readSaves } from '../../src/saves/save-file.ts';

const RUNS = { seed: 1, numRuns: 3000 };

/** The spelling that version 0.1.0 stored. */
const storedBefore = (seed: string) =>
  seed.trim().normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').trim();

const awkward = fc.constantFrom(...'ßẞİıiIΣς’“—–…ﬁŉ ❤⁉💻\u0301\u0307\u0323\u200b\u200d\ufe0f\u00ad\u3164');
const anyCharacter = fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
const anySeed = fc.string({ unit: anyCharacter, minLength: 1, maxLength: 64, size: 'max' });

test.each([
  ['İstanbul', 'istanbul'],
  ['I\u0307stanbul', 'istanbul'],
  ['mole’s', "mole's"],
  ['„deep“ «down»', '"deep" "down"'],
  ['up–down—out…', 'up-down--out...'],
  ['non\u2011breaking\u00a0space', 'non-breaking space'],
  ['❤\ufe0f', '❤'],
  ['❤\ufe0f\u200d🔥', '❤\u200d🔥'],
  ['\u200b ember\u200b', 'ember'],
  ['\u2068em\u00adber\u2069', 'ember'],
  [`${'x'.repeat(64)}\u200b`, 'x'.repeat(64)],
])('%s is the tower of %s', (changed, typed) => {
  expect(normaliseSeed(changed)).toBe(typed);
  expect(generateFloor({ seed: changed })).toEqual(generateFloor({ seed: typed }));
});

test('plain seeds keep their spelling, and so their towers', () => {
  const ascii = fc.string({ minLength: 1, maxLength: 64 }).filter((seed) => seed.trim() !== '');
  fc.assert(
    fc.property(ascii, (seed) => normaliseSeed(seed) === storedBefore(seed)),
    RUNS,
  );
  for (const seed of ['Straße', 'café', '塔', 'Башня', 'ΟΔΟΣ', '👩\u200d💻', '🇳🇴', '🏴󠁧󠁢󠁳󠁣󠁴󠁿']) {
    expect(normaliseSeed(seed)).toBe(storedBefore(seed));
  }
});

test('the limit counts the characters that were typed', () => {
  expect(normaliseSeed('ẞ'.repeat(33))).toBe('ß'.repeat(33));
  expect(() => normaliseSeed('ß'.repeat(65))).toThrow('must be 1 to 64 characters long, not 65');
});

test('any seed of up to 64 characters has a normal spelling, which stays as it is', () => {
  fc.assert(
    fc.property(anySeed, (seed) => {
      fc.pre(seed.trim() !== '');
      const normal = normaliseSeed(seed);
      expect([...normal].length).toBeLessThanOrEqual(64);
      expect(normaliseSeed(normal)).toBe(normal);
    }),
    RUNS,
  );
});

test.each(['mole’s', 'İstanbul', '❤\ufe0f', '\u200b', '—'.repeat(64)])(
  'saves, results and links of 0.1.0 with the seed %j open whole',
  (typed) => {
    const [stored, seed] = [storedBefore(typed), normaliseSeed(typed)];
    const text = readFileSync(new URL('../fixtures/saves/v1-export.json', import.meta.url), 'utf8');
    const { runs, results } = readSaves(text.replace(/(?<="seed":)"[^"]*"/g, JSON.stringify(stored)));
    const plain = readSaves(text);
    expect(results).toEqual(plain.results.map((result) => ({ ...result, seed })));
    const [{ run }] = plain.runs;
    // The floor in play is saved whole, so it stays as it was.
    expect(runs[0].run).toEqual({ ...run, seed, rooms: run.rooms.map((room) => ({ ...room, seed: stored })) });
    expect(readLink(`seed=${encodeURIComponent(stored)}&v=1`).seed).toBe(seed);
  },
);
