import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { createRandom } from '../../src/core/random.ts';
import { normaliseSeed } from '../../src/core/seed.ts';
import { readableSeed } from '../../src/ui/random-seed.ts';
import { canAdopt, parseSettings, SettingsStore } from '../../src/ui/settings.ts';
import { useStorage } from '../support/storage.ts';

const DEFAULTS = parseSettings(undefined);

afterEach(() => vi.unstubAllGlobals());

it('keeps the good settings and replaces the damaged ones', () => {
  const keys = { ...DEFAULTS.keys, dig: DEFAULTS.keys.attack };
  const stored = { version: 1, music: 10, effects: 'loud', speed: 0, weapon: 'sword', keys };
  expect(parseSettings(stored)).toEqual({ ...DEFAULTS, music: 10 });
});

it('reads nothing from a version that it does not know', () => {
  expect(parseSettings({ version: 2, music: 10 })).toEqual(DEFAULTS);
});

it('keeps the other keys when an action has none, and gives it one that is free', () => {
  const { map: _, ...others } = { ...DEFAULTS.keys, dig: 'KeyF' };
  expect(parseSettings({ version: 1, keys: others }).keys).toEqual({ ...others, map: 'KeyM' });
  const taken = { ...others, dig: 'KeyM' };
  expect(parseSettings({ version: 1, keys: taken }).keys).toEqual({ ...taken, map: 'KeyK' });
});

it('gives each action a key of its own, whatever is stored', () => {
  const actions = Object.keys(DEFAULTS.keys);
  const codes = fc.constantFrom(...Object.values(DEFAULTS.keys), 'KeyZ', 'Escape', null);
  const property = fc.property(fc.dictionary(fc.constantFrom(...actions), codes), (keys) => {
    const bound = new Set(Object.values(parseSettings({ version: 1, keys }).keys));
    expect(bound.size).toBe(actions.length);
    expect([...bound].filter((code) => code === 'Escape' || code === null)).toEqual([]);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

it.each([
  [{ version: 1, music: 'loud' }, 'settings.music cannot be "loud"'],
  [{ music: 10 }, 'settings.version is missing'],
  [null, 'settings cannot be null'],
  [{ version: 1, keys: { dig: 'Escape' } }, 'settings.keys.dig is a key that cannot be bound'],
  [{ version: 1, keys: { dig: 'KeyF', use: 'KeyF' } }, 'settings.keys has one key for two actions'],
])('refuses a file with the settings %j', (settings, problem) => {
  expect(() => canAdopt(settings)).toThrow(`the file is damaged: ${problem}`);
});

it('takes from a file the settings that it gives, and keeps the rest', () => {
  useStorage({});
  const keys = { ...DEFAULTS.keys, dig: 'KeyF' };
  const settings = new SettingsStore();
  settings.update({ effects: 10, weapon: 'pike', keys });
  const inFile = { version: 1, music: 20, weapon: 'catapult', keys: { use: 'KeyQ', whistle: 'KeyP' } };
  expect(canAdopt(inFile)).toBe(true);
  settings.adopt(inFile);
  const expected = { ...DEFAULTS, music: 20, effects: 10, weapon: 'pike', keys: { ...keys, use: 'KeyQ' } };
  expect(new SettingsStore().values).toEqual(expected);
});

it('leaves the settings of a newer version as they are, and still remembers its own', () => {
  const newer = '{"version":2,"music":{"boss":10}}';
  const stored = useStorage({ 'molespire:settings': newer });
  new SettingsStore().update({ music: 30 });
  expect(stored['molespire:settings']).toBe(newer);
  expect(new SettingsStore().values.music).toBe(30);
});

it('does not drop a setting, a weapon or an action that a later game has added', () => {
  const added = { version: 1, hero: 'vole', weapon: 'catapult', keys: { whistle: 'KeyP' } };
  const stored = useStorage({ 'molespire:settings': JSON.stringify(added) });
  new SettingsStore().update({ music: 30 });
  expect(JSON.parse(stored['molespire:settings'])).toMatchObject({ ...added, music: 30 });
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
