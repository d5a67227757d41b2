import { expect, test } from 'vitest';
import { botIntent } from '../../src/bot/bot.ts';
import { createTally } from '../../src/bot/pace.ts';
import { playRun } from '../../src/bot/play-run.ts';
import { reportOn } from '../../src/bot/report.ts';
import { STYLES } from '../../src/content/bot-styles.ts';
import { whim } from '../../src/core/random.ts';
import { PRESETS } from '../../src/generator/params/presets.ts';
import { roomOf } from '../../src/rules/state.ts';
import { faultsIn } from '../support/invariants.ts';
import { scene } from '../support/scene.ts';

test('the bot answers a wind-up 250 ms after it begins, and no sooner', () => {
  const { run, enemy, until, wounds } = scene('########## #........# #@......e# ##########', { e: 'beetle' });
  run.hero.charges = 0;
  until('windup');
  // The first of these steps is the bot's first sight of the mark.
  expect(until('dodge', () => botIntent(run)) - 1).toBe(15);
  until(
    () => enemy.mode === 'stunned',
    () => botIntent(run),
  );
  expect(wounds()).toBe(0);
});

test.each([
  { weapon: 'shovel', depth: 1, floors: 6 },
  { weapon: 'pike', depth: 8, floors: 2 },
  { weapon: 'disc', depth: 12, floors: 1 },
  { weapon: 'disc', depth: 4, floors: 1, ...PRESETS.classic },
  { weapon: 'pike', depth: 1_000_000, floors: 1 },
])('an invulnerable bot with the $weapon clears $floors floors from floor $depth', (options) => {
  const faults = new Set();
  const watch = (run) => {
    if (run.tick % 4 === 0) for (const fault of faultsIn(run)) faults.add(fault);
  };
  const { ending, seconds } = playRun({ ...options, seed: 'short', invulnerable: true, watch });
  expect([ending, seconds.length, [...faults]]).toEqual(['finished', options.floors, []]);
});

test('an ordinary bot clears floor 1, and falls on floor 40', () => {
  const options = { seed: 'short', weapon: 'disc', floors: 1 };
  expect(playRun(options)).toMatchObject({ ending: 'finished', killedBy: null });
  expect(playRun({ ...options, depth: 40, floors: 3 })).toMatchObject({ ending: 'died', killedBy: expect.any(String) });
});

test('the novice answers a wind-up after 400 ms, and the masher never', () => {
  const stage = scene('########## #........# #@......e# ##########', { e: 'beetle' });
  stage.hero.charges = 0;
  stage.until('windup');
  stage.run.telegraphs[0].id = [1, 2, 3, 4].find((id) => whim(id) >= STYLES.novice.misses);
  expect(stage.until('dodge', () => botIntent(stage.run, STYLES.novice)) - 1).toBe(24);
  const { run, until } = scene('########## #@..e....# ##########', { e: 'beetle' });
  until('woke');
  expect(botIntent(run, STYLES.masher)).toMatchObject({ attack: true, dodge: true, dig: true });
});

test('the novice misses one warning in four, and aims up to 15 degrees off', () => {
  const ids = Array.from({ length: 4000 }, (_, id) => id);
  expect(ids.filter((id) => whim(id) < STYLES.novice.misses).length / ids.length).toBeCloseTo(0.25, 1);
  const { run } = scene('#### #@o# ####');
  run.hero.charges = 0;
  const errors = ids.slice(0, 200).map((tick) => {
    run.tick = tick;
    return Math.abs((Math.asin(botIntent(run, STYLES.novice).aim.y) * 180) / Math.PI);
  });
  expect(Math.max(...errors)).toBeCloseTo(15, 0);
});

test('the runner strikes only when shut in, and no-dig digs only when all is quiet', () => {
  const blows = [];
  const watch = (run, events) => events.some(({ type }) => type === 'attack') && blows.push(roomOf(run));
  const options = { seed: 'short', weapon: 'shovel', floors: 2, invulnerable: true };
  expect(playRun({ ...options, style: 'runner', watch }).ending).toBe('finished');
  expect(new Set(blows.map(({ kind }) => kind))).toEqual(new Set(['stairs']));
  const { tally } = playRun({ ...options, style: 'no-dig' });
  expect([tally.digs > 0, tally.digsInFight]).toEqual([true, 0]);
});

test('the bot goes for a caller, and not for the servants that it would only call up again', () => {
  const { run, enemy, dummies } = scene('######## #o@..e.# ########', { e: 'bonecaller' });
  dummies[0].summoner = enemy.id;
  expect(botIntent(run).move.x).toBeGreaterThan(0);
});

test('a report sums runs up by weapon, floor, cause of death and pace', () => {
  const counts = {
    steps: 3600,
    fighting: 1800,
    fightingNoBoss: 1000,
    crowded: 250,
    damage: 10,
    byGround: 2,
    choices: 2,
  };
  const runs = [
    { weapon: 'pike', ending: 'died', depth: 5, killedBy: 'Worm', seconds: [100] },
    { weapon: 'pike', ending: 'finished', depth: 5, killedBy: null, seconds: [80, 90] },
    { weapon: 'disc', ending: 'died', depth: 4, killedBy: 'Worm', seconds: [] },
    { weapon: 'disc', ending: 'stuck', depth: 5, killedBy: null, seconds: [60] },
  ].map((run) => ({ ...run, won: false, tally: { ...createTally(), ...counts } }));
  expect(reportOn(runs, 4)).toEqual({
    stuck: 1,
    won: 0,
    minutes: 1,
    floorSeconds: 85,
    pace: { fighting: 0.5, crowded: 0.25, digsInFight: null, byGround: 0.2, secondsPerChoice: 30 },
    depths: [5, 5, 4, 5],
    overall: { runs: 4, lowest: 4, median: 5, mean: 4.8, highest: 5 },
    weapons: {
      pike: { runs: 2, lowest: 5, median: 5, mean: 5, highest: 5 },
      disc: { runs: 2, lowest: 4, median: 4.5, mean: 4.5, highest: 5 },
    },
    floors: [
      { depth: 4, reached: 4, cleared: 3, died: 1, seconds: 80 },
      { depth: 5, reached: 3, cleared: 1, died: 1, seconds: 90 },
    ],
    deaths: [{ cause: 'Worm', runs: 2 }],
    runs,
  });
});

test('the skilled bot burrows behind a squad to throw it into a chasm, and no-dig does not', () => {
  const causes = [STYLES.skilled, STYLES['no-dig']].map((style) => {
    const { run, dummies, until, saw } = scene('########## #....::..# #@...o...# #........# ##########');
    until('hit', () => botIntent(run, style));
    until(() => run.tick > 70 || dummies[0].hp === 0);
    return saw('hit').at(-1).cause;
  });
  expect(causes).toEqual(['chasm', 'hero']);
});

test('the first fight gives a relic within a minute', () => {
  for (const weapon of ['shovel', 'pike', 'disc']) {
    let first = Infinity;
    const watch = ({ hero, tick }) => {
      if (hero.relics.length > 0) first = Math.min(first, tick);
    };
    playRun({ seed: weapon, weapon, style: 'novice', floors: 1, watch });
    expect(first).toBeLessThan(3600);
  }
});

test('the bot dodges back from floor that lava cuts off', () => {
  const { run, hero, until, wounds } = scene('######## #@...=.# ########');
  hero.x = 6.5;
  until(
    () => hero.x < 4.5,
    () => botIntent(run),
  );
  expect(wounds()).toBe(0);
});
