import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BIOMES } from '../../src/content/biomes.ts';
import { ENEMIES } from '../../src/content/enemies.ts';
import { RELICS } from '../../src/content/relics.ts';
import { GEMS } from '../../src/content/rewards.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { STEPS_PER_SECOND } from '../../src/rules/clock.ts';
import * as difficulty from '../../src/rules/difficulty.ts';
import { markdownTable } from '../support/markdown.ts';

const PAGE = '../../docs/bestiary.md';
const ELSEWHERE = { raider: 'raids', mimic: 'chests, from floor 2' };

const rounded = (value: number) => String(Number(value.toFixed(2)));
const percent = (share: number) => `${rounded(100 * share)}%`;
const homesOf = (kind: string) => Object.keys(BIOMES).filter((biome) => ENEMIES[kind].squad?.biomes[biome]);

/** The rows of each table, by its first heading. */
const TABLES = {
  Weapon: Object.values(WEAPONS).map(({ title, damage, reach, cooldown, description }) => [
    title,
    ...[damage, reach, STEPS_PER_SECOND / cooldown].map(rounded),
    description,
  ]),
  Enemy: Object.entries(ENEMIES).map(([kind, { title, health, advice }]) => [
    title,
    ELSEWHERE[kind] ?? homesOf(kind).join(', '),
    ENEMIES[kind].squad?.role ?? '',
    String(health),
    advice,
  ]),
  Gem: Object.values(GEMS).map(({ title, description }) => [title, description]),
  Relic: Object.values(RELICS).map(({ title, description }) => [title, description]),
  Floor: [1, 4, 7, 10, 13, 25, 1_000_000].map((depth) => [
    depth.toLocaleString('en'),
    percent(difficulty.healthScale(depth)),
    rounded(difficulty.leastDamage(depth)),
    percent(difficulty.paceScale(depth)),
    percent(difficulty.eliteChance(depth)),
    rounded(difficulty.earshot(depth)),
    rounded(difficulty.attackersAtOnce(depth)),
    percent(difficulty.priceScale(depth)),
  ]),
};

// After changing any of these, write the tables anew with `npx vitest run bestiary --update`.
test("the bestiary's tables are the game's", async () => {
  let page = readFileSync(new URL(PAGE, import.meta.url), 'utf8');
  for (const [heading, rows] of Object.entries(TABLES)) {
    const table = new RegExp(`^\\| (${heading} .*) \\|\\n(.+\\n)+`, 'm');
    expect(page).toMatch(table);
    page = page.replace(table, (_, heads) => markdownTable(heads.trim().split(/ +\| /), rows));
  }
  await expect(page).toMatchFileSnapshot(PAGE);
});
