import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../src/core/random.ts';
import { normaliseSeed } from '../../src/core/seed.ts';
import { readableSeed } from '../../src/ui/random-seed.ts';
import { parseSettings } from '../../src/ui/settings.ts';

const DEFAULTS = parseSettings(undefined);

it('keeps the good settings and replaces the damaged ones', () => {
  const keys = { ...DEFAULTS.keys, dig: DEFAULTS.keys.attack };
  const stored = { version: 1, music: 10, effects: 'loud', speed: 0, weapon: 'sword', keys };
  expect(parseSettings(stored)).toEqual({ ...DEFAULTS, music: 10 });
});

it('reads nothing from a version that it does not know', () => {
  expect(parseSettings({ version: 2, music: 10 })).toEqual(DEFAULTS);
});

it('makes usable settings of anything', () => {
  const property = fc.property(fc.constantFrom(...Object.keys(DEFAULTS)), fc.jsonValue(), (key, value) => {
    const settings = parseSettings({ version: 1, [key]: value });
    expect(typeof settings[key]).toBe(typeof DEFAULTS[key]);
    expect(settings.speed).toBeGreaterThanOrEqual(50);
    expect(parseSettings(value)).toEqual(DEFAULTS);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('suggests seeds that are already in their one spelling', () => {
  const random = createRandom('suggestions', 'test');
  for (let i = 0; i < 500; i++) {
    const seed = readableSeed(random);
    expect(seed).toMatch(/^[a-z]+-[a-z]+-\d\d$/);
    expect(normaliseSeed(seed)).toBe(seed);
  }
});
