import { describe, expect, it } from 'vitest';
import { botIntent } from '../../src/bot/bot.ts';
import { RELIC_IDS } from '../../src/content/relics.ts';
import { roomOf } from '../../src/rules/state.ts';
import { giveRelic } from '../../src/rules/stats.ts';
import { placeHero } from '../../src/rules/travel.ts';
import { isSound } from '../../src/saves/run-schema.ts';
import { readSaves, writeSaves } from '../../src/saves/save-file.ts';
import { advance, midFight, reopened, savedRun } from '../support/saves.ts';

/** JSON has no negative zero, and nothing in the rules can tell it from zero. */
const plain = (value) => JSON.parse(JSON.stringify(value));

/** Plays a run beside a copy of it that is saved and opened again every so often. */
function playBeside(original, { steps, every }) {
  let copy = reopened(original);
  const happened = new Set();
  for (let taken = 1; taken <= steps; taken++) {
    const intent = original.run.phase === 'climbing' ? undefined : botIntent(original.run);
    const events = advance(original, intent);
    expect(JSON.stringify(advance(copy, intent))).toBe(JSON.stringify(events));
    for (const { type } of events) happened.add(type);
    if (taken % every === 0 || original.run.phase !== 'playing') copy = reopened(copy);
  }
  expect(plain(copy.run)).toEqual(plain(original.run));
  return happened;
}

describe('a restored run continues step for step', () => {
  it('through a choice, and up the stairs to a floor with its own tuning', () => {
    const saved = savedRun('onward', { tuning: { params: { rooms: 4, extraRooms: 0 } } });
    const happened = new Set();
    while (saved.run.depth < 3) for (const type of playBeside(saved, { steps: 1500, every: 250 })) happened.add(type);
    expect([...happened]).toEqual(expect.arrayContaining(['took', 'climbed', 'killed', 'roomEntered']));
  });

  it.each([
    [3, 'shovel'],
    [6, 'disc'],
    [9, 'pike'],
    [12, 'disc'],
  ])('in the boss fight of floor %i, with the %s', (depth, weapon) => {
    const saved = savedRun('bosses', { depth, weapon, tuning: { params: { rooms: 2, extraRooms: 0 } } });
    placeHero(saved.run, saved.run.exit);
    expect(playBeside(saved, { steps: 1200, every: 37 })).toContain('strike');
  });

  it.each([
    ['burrow', 2, ({ hero }) => hero.pose === 'dig' && !hero.boring && hero.breath < 55],
    ['flood', 4, (run) => roomOf(run).spills.length > 0 && roomOf(run).unsettled.length > 1],
    ['wildfire', 5, (run) => roomOf(run).fading.length > 2],
    ['raid', 7, (run) => roomOf(run).raids[0]?.route.length > 1],
  ])('from the middle of a %s', (_, depth, isUnderWay) => {
    const saved = midFight('midst', { depth }, isUnderWay);
    expect(playBeside(saved, { steps: 240, every: 5 }).size).toBeGreaterThan(2);
  });

  it('with every relic, among elites', () => {
    const saved = midFight('laden', { depth: 29 });
    for (const id of RELIC_IDS) giveRelic(saved.run, id);
    expect(playBeside(saved, { steps: 1200, every: 101 })).toContain('relicFired');
  });
});

describe('a save from before a change', () => {
  it('keeps its own tiles, whatever the generator would make of the seed now', () => {
    const saved = savedRun('old', { tuning: { params: { corridorWidth: 1, rooms: 3 } } });
    expect(reopened({ ...saved, tuning: {} }).run.rooms).toEqual(saved.run.rooms);
  });

  it('keeps the parameters that still hold, and lets go of the rest', () => {
    const tuning = {
      params: { loops: 0.1, gone: 3, rooms: 999 },
      biomes: { crypt: { fill: 'lava', tileSize: 7 }, moon: {} },
    };
    expect(reopened({ ...savedRun('old'), tuning }).tuning).toEqual({
      params: { loops: 0.1 },
      biomes: { crypt: { tileSize: 7 } },
    });
  });

  it('lets an enemy start afresh if its attack has gone', () => {
    const saved = midFight('old');
    const index = roomOf(saved.run).enemies.findIndex(({ mode }) => mode === 'windup');
    roomOf(saved.run).enemies[index].attack = 40;
    const { run } = reopened(saved);
    const enemy = roomOf(run).enemies[index];
    expect(enemy).toMatchObject({ mode: 'chase', attack: -1 });
    expect(run.telegraphs.map(({ owner }) => owner)).not.toContain(enemy.id);
  });
});

it('can tell a state that a fault has spoilt', () => {
  const saved = midFight('spoilt');
  expect(isSound(saved.run)).toBe(true);
  roomOf(saved.run).enemies[0].push.x = Number.NaN;
  expect(isSound(saved.run)).toBe(false);
});

it('will not open a run that has ended', () => {
  const saved = savedRun('over');
  saved.run.phase = 'dead';
  expect(() => readSaves(writeSaves({ runs: [saved] }))).toThrow('the file is damaged: runs.0.run is over');
});
