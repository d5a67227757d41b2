import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BIOME_NAMES } from '../../src/content/biomes.ts';
import { InputError } from '../../src/core/input-error.ts';
import { normaliseSeed } from '../../src/core/seed.ts';
import { LINK_SIDE, LONGEST_LINK, readLink, writeLink } from '../../src/formats/link.ts';
import { PARAM_NAMES, PARAMS } from '../../src/generator/params/declaration.ts';
import { makePreview } from '../../src/overlay/preview.ts';
import { anyRoomOptions } from '../support/any-settings.ts';

const SEEDED = { seed: 6, numRuns: 300 };

const anySetup = fc
  .tuple(
    anyRoomOptions,
    anyRoomOptions,
    fc.string({ unit: fc.constantFrom(...'a1 &=#%+?/.é雪😀'), maxLength: 20 }),
    fc.option(fc.nat(5)),
  )
  .map(([{ depth, biome, params, style, width, height, mask }, other, text, room]) => ({
    seed: normaliseSeed(`${text}x`),
    depth,
    biome: depth % 2 ? biome : null,
    room,
    shape: { style, width, height, mask },
    tuning: { params, biomes: { [other.biome]: other.params } },
  }));

test('a link of version 1 keeps its meaning', () => {
  const text =
    'seed=old+oak&floor=4&biome=forge&room=2&style=geomorph&width=31&height=19&doors=NS&loops=0.8&forge.fill=cave&v=1';
  const setup = {
    seed: 'old oak',
    depth: 4,
    biome: 'forge',
    room: 2,
    shape: { style: 'geomorph', width: 31, height: 19, mask: 9 },
    tuning: { params: { loops: 0.8 }, biomes: { forge: { fill: 'cave' } } },
  } as const;
  expect(readLink(text)).toEqual(setup);
  expect(writeLink(setup)).toBe(text);
});

test('a link of version 2 keeps its meaning', () => {
  const text = 'seed=oak&floor=1&style=tunnels&width=9&height=9&doors=NS&sketch=30%3F%23.e%7E47%3F&v=2';
  const blank = '?????????';
  expect(readLink(text).sketch).toEqual([blank, blank, blank, '???#.e~??', blank, blank, blank, blank, blank]);
  expect(writeLink(readLink(text))).toBe(text);
});

test('any setup comes back exactly from an address', () => {
  fc.assert(
    fc.property(anySetup, (setup) => {
      const { hash } = new URL(`?debug#${writeLink(setup)}`, 'http://localhost/games/');
      expect(readLink(hash.slice(1))).toEqual(setup);
    }),
    SEEDED,
  );
});

test('a link as people type and paste it means the same', () => {
  expect(readLink(' seed=+Ember&biome=Forge&doors=sn&loops=.50&v=1).')).toEqual(
    readLink('seed=ember&biome=forge&doors=NS&loops=0.5&v=1'),
  );
});

test('a link that was cut short is refused, wherever the cut', () => {
  const text = 'seed=v%3D1&floor=12&loops=0.85&forge.dugShare=0.55&v=1';
  for (let length = 0; length < text.length; length++) expect(() => readLink(text.slice(0, length))).toThrow(/^v is /);
});

test.each([
  ['seed=a&v=3', 'v is "3", but this Molespire reads links up to version 2'],
  ['seed=a&sketch=99999999999?&v=2', 'sketch must have 1025 tiles for a room of 41x25, not 99999999999'],
  ['seed=a&sketch=42?x982?&v=2', 'sketch has an unknown letter "x" at line 2, column 2 (tile 1,1)'],
  ['v=1', 'seed must be 1 to 64 characters long, not 0'],
  ['seed=a&floor=1e9&v=1', 'floor must be a whole number from 1 to 1000000'],
  ['seed=a&width=512&v=1', 'width must be a whole number from 9 to 101, not 512'],
  ['seed=a&doors=&v=1', 'doors must be one or more of the letters'],
  ['seed=a&crypt.loops=0,5&v=1', 'crypt.loops must be a number from 0 to 1, not "0,5"'],
  ['seed=a&lops=1&v=1', 'the link has no key "lops"'],
  ['seed=a&__proto__.loops=1&v=1', 'the link has no key "__proto__.loops"'],
  ['seed=a&loops=1&loops=0&v=1', 'loops is in the link more than once'],
  ['seed=a&forge.widestOpen=1&v=1', 'widestOpen must be at least corridorWidth'],
])('%s is refused by key', (text, message) => {
  expect(() => readLink(text)).toThrow(message);
});

test('the fullest link is within the limit, and a longer one is refused', () => {
  const longest = (param) => ('choices' in param ? param.default : param.max - (param.step === 1 ? 0 : 1e-15));
  const params = Object.fromEntries(PARAM_NAMES.map((name) => [name, longest(PARAMS[name])]));
  const biomes = Object.fromEntries(BIOME_NAMES.map((biome) => [biome, params]));
  const sketch = new Array(LINK_SIDE.max).fill('?#'.repeat(LINK_SIDE.max).slice(LINK_SIDE.max));
  const text = writeLink({ ...readLink('seed=a&v=1'), seed: '😀'.repeat(64), sketch, tuning: { params, biomes } });
  expect(text.length).toBeLessThan(LONGEST_LINK);
  expect(() => readLink(text.padStart(LONGEST_LINK + 1, '&'))).toThrow('the link must be at most 40000 characters');
});

test('damaged text is refused in one line, or else gives a room of bounded size', () => {
  const scraps = fc.oneof(fc.constantFrom('', '9', '99', '-', '&', '=', '%', '%FF', 'e9', '.', '\n'), fc.string());
  const damage = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(3), scraps), { minLength: 1, maxLength: 2 });
  const outcomes = { refused: 0, opened: 0 };
  fc.assert(
    fc.property(anySetup, damage, (setup, cuts) => {
      const text = cuts.reduce(
        (whole, [at, lost, scrap]) =>
          whole.slice(0, at % whole.length) + scrap + whole.slice((at % whole.length) + lost),
        writeLink(setup),
      );
      try {
        const { room } = makePreview(readLink(text));
        expect(Math.max(room.width, room.height)).toBeLessThanOrEqual(LINK_SIDE.max);
        outcomes.opened++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).toMatch(/^.{10,400}$/);
        outcomes.refused++;
      }
    }),
    { ...SEEDED, numRuns: 1000 },
  );
  expect(Math.min(outcomes.refused, outcomes.opened)).toBeGreaterThan(20);
});
