import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  biomeSprites,
  gateSprite,
  pocketSprite,
  propSprite,
  rewardSign,
  trapSprite,
} from '../../src/art/sprite-names.ts';
import { BIOME_NAMES } from '../../src/content/biomes.ts';
import { CREATURES } from '../../src/content/creatures.ts';
import { ELITE_TRAITS } from '../../src/content/elites.ts';
import { HEROES } from '../../src/content/heroes.ts';
import { HAZARD_KINDS, SHOT_KINDS } from '../../src/content/missiles.ts';
import { POCKET_KINDS, PROP_KINDS } from '../../src/content/props.ts';
import { RELIC_IDS } from '../../src/content/relics.ts';
import { GEM_IDS, REWARD_KINDS } from '../../src/content/rewards.ts';
import { STATUS_KINDS, STATUSES } from '../../src/content/statuses.ts';
import { TRAP_KINDS } from '../../src/content/traps.ts';
import { WEAPON_IDS } from '../../src/content/weapons.ts';
import { SIDES } from '../../src/core/sides.ts';
import { loadArt } from '../../src/disk/load-art.ts';

const { sprites } = loadArt();
const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const missing = (names: string[]) => [...new Set(names)].filter((name) => !sprites.has(name));

const folders = new Set([...sprites.keys()].map((name) => name.split('/')[0]));
const source = readdirSync(new URL('../../src', import.meta.url), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) => read(`src/${file}`).split('\n'))
  .filter((line) => !/^\s*(\/\/|\/?\*)/.test(line))
  .join('\n');

/** The strings in the source, between these quotes, that start as the name of a sprite does. */
function quoted(quote: string): string[] {
  const pattern = new RegExp(`${quote}((?:${[...folders].join('|')})/[^${quote}\\n]+)${quote}`, 'g');
  return [...source.matchAll(pattern)].map(([, text]) => text);
}

const FACINGS = ['down', 'up', 'side'];
const HERO_POSES = ['idle', 'walk', 'attack', 'dodge', 'dig'].flatMap((pose) => FACINGS.map((way) => `${pose}-${way}`));

/** The names that the game puts together as it runs. */
const COMPOSED = [
  ...Object.values(HEROES).flatMap(({ art }) =>
    [...HERO_POSES, 'dive', 'erupt', 'hurt', 'die'].map((pose) => `${art}/${pose}`),
  ),
  ...Object.entries(CREATURES).flatMap(([kind, { shielded }]) => {
    const shields = shielded ? FACINGS.map((way) => `shield-${way}`) : [];
    return ['idle', 'walk', 'windup', 'attack', 'die', ...shields].map((pose) => `enemy/${kind}/${pose}`);
  }),
  ...[...RELIC_IDS, ...WEAPON_IDS].map((id) => `icon/${id}`),
  ...GEM_IDS.map((id) => `icon/${id}`),
  ...REWARD_KINDS.map(rewardSign),
  ...WEAPON_IDS.map((id) => `weapon/${id}`),
  ...ELITE_TRAITS.map((trait) => `fx/elite-${trait}`),
  ...SHOT_KINDS.map((kind) => `shot/${kind}`),
  ...HAZARD_KINDS.map((kind) => `hazard/${kind}`),
  ...['coin', 'heart', 'charge'].map((kind) => `pickup/${kind}`),
  ...TRAP_KINDS.flatMap((kind) => (['idle', 'warn', 'active'] as const).map((state) => trapSprite(kind, state))),
  ...PROP_KINDS.map(propSprite),
  ...POCKET_KINDS.map(pocketSprite),
  ...SIDES.map(({ name }) => gateSprite(name)),
  ...BIOME_NAMES.flatMap((biome) => Object.values(biomeSprites(biome))),
];

test('every sprite that the source names in full is drawn', () => {
  expect(quoted("'")).toContain('fx/poof');
  expect(missing(quoted("'"))).toEqual([]);
});

test('every sprite whose name is put together is drawn', () => {
  expect(missing(COMPOSED)).toEqual([]);
});

test('each status has a sprite of its own', () => {
  expect(STATUS_KINDS.map((kind) => STATUSES[kind].sprite)).toEqual(STATUS_KINDS.map((kind) => `status/${kind}`));
});

test('the test above knows each way in which the source puts a name together', () => {
  // A missing piece of a tile fails the build.
  const templates = quoted('`').filter((template) => !template.startsWith('tile/'));
  const isKnown = (template: string) => {
    const pattern = new RegExp(`^${template.replace(/\$\{[^}]*\}/g, '.+')}$`);
    return COMPOSED.some((name) => pattern.test(name));
  };
  expect(templates.length).toBeGreaterThan(0);
  expect(templates.filter((template) => !isKnown(template))).toEqual([]);
});

test('the manual lists every sprite of a biome', () => {
  const [biome] = BIOME_NAMES;
  const manual = read('docs/art.md');
  const listed = [...sprites.keys()]
    .filter((name) => name.includes(`/${biome}/`))
    .map((name) => name.replace(`tile/${biome}/`, '').replace(biome, '<biome>'));
  expect(listed.filter((name) => !manual.includes(`| \`${name}\``))).toEqual([]);
});
