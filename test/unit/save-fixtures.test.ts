import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readLink } from '../../src/formats/link.ts';
import { STEPS_PER_SECOND } from '../../src/rules/clock.ts';
import { roomOf } from '../../src/rules/state.ts';
import { readSaveFile } from '../../src/saves/save-file.ts';
import { actionOf } from '../../src/ui/input/bindings.ts';
import { parseSettings } from '../../src/ui/settings.ts';
import { advance, reopened } from '../support/saves.ts';

// Released versions wrote these files, which stand for those that players hold. Mend the reader, and never them.
// They are judged by what the player has, so that a migration may rename or reshape anything else.
const FOLDER = 'test/fixtures/saves';
const MOST_STEPS_FOR_A_FLOOR = 10 * 60 * STEPS_PER_SECOND;

const fixture = (name: string) => readFileSync(`${FOLDER}/${name}`);

function belongingsIn({ seed, depth, score, kills, tick, hero }) {
  const { hp, maxHp, coins, relics, weapon, x, y } = hero;
  return { seed, depth, score, kills, tick, hp, maxHp, coins, relics, weapon, x, y };
}

function sightsIn(run) {
  const { enemies, offers } = roomOf(run);
  return {
    rooms: run.rooms.length,
    enemies: enemies.map(({ kind, hp, x, y }) => ({ kind, hp, x, y })),
    prices: offers.map(({ price }) => price),
    choosing: run.phase === 'choosing',
  };
}

describe.each(readdirSync(FOLDER).filter((name) => name.endsWith('.json')))('%s', (name) => {
  const written = JSON.parse(fixture(name).toString());
  const open = () => readSaveFile(fixture(name));

  it('gives the player all that they had, and again once it has been saved anew', () => {
    const { runs, results, settings } = open();
    const { id, speed, tuning, run } = written.runs[0];
    for (const saved of [runs[0], reopened(runs[0])]) {
      expect(saved).toMatchObject({ id, speed, tuning });
      expect(belongingsIn(saved.run)).toEqual(belongingsIn(run));
      expect(sightsIn(saved.run)).toEqual(sightsIn(run));
    }
    expect(results).toMatchObject(written.results);
    const { version: _, ...chosen } = written.settings ?? {};
    expect(parseSettings(settings)).toMatchObject(chosen);
  });

  it('plays on to the next floor, and can be saved there', () => {
    const [saved] = open().runs;
    const { run } = saved;
    const next = run.depth + 1;
    run.invulnerable = true;
    const arrived = () => run.depth === next && run.phase === 'playing';
    for (let steps = 0; steps < MOST_STEPS_FOR_A_FLOOR && !arrived(); steps++) advance(saved);
    expect(run).toMatchObject({ depth: next, phase: 'playing' });
    expect(belongingsIn(reopened(saved).run)).toEqual(belongingsIn(run));
  });
});

it('keeps version 1 settings, and each rebound key does what it did', () => {
  const stored = JSON.parse(fixture('v1-rebound-keys.settings').toString());
  const { version: _, keys, ...chosen } = stored;
  const settings = parseSettings(stored);
  expect(settings).toMatchObject(chosen);
  for (const [action, code] of Object.entries<string>(keys)) expect(actionOf(settings.keys, code)).toBe(action);
});

it('reads a version 1 draft as the same place and tuning', () => {
  expect(readLink(JSON.parse(fixture('v1-tuning.draft').toString()))).toMatchObject({
    seed: 'amber vault',
    depth: 5,
    biome: null,
    room: 2,
    tuning: { params: { loops: 0.6, corridorWidth: 3 }, biomes: { grotto: { roughness: 0.2, fill: 'halls' } } },
  });
});

it('reads a version 1 link as the same room and tuning', () => {
  expect(readLink(fixture('v1-room.link').toString())).toMatchObject({
    seed: 'mole & fräulein',
    depth: 8,
    biome: 'forge',
    room: null,
    shape: { style: 'geomorph', width: 37, height: 25, mask: 5 },
    tuning: { params: { tileSize: 6, fill: 'scatter' }, biomes: { forge: { fillDensity: 0.5 } } },
  });
});
