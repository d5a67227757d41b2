import { expect, test } from 'vitest';
import { botIntent } from '../../src/bot/bot.ts';
import { playRun } from '../../src/bot/play-run.ts';
import { reportOn } from '../../src/bot/report.ts';
import { PRESETS } from '../../src/generator/params/presets.ts';
import { faultsIn } from '../support/invariants.ts';
import { scene } from '../support/scene.ts';

test('the bot answers a wind-up 250 ms after it begins, and no sooner', () => {
  const { run, enemy, until, wounds } = scene('########## #........# #@......e# ##########', { e: 'beetle' });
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

test('a report sums runs up by weapon, floor and cause of death', () => {
  const runs = [
    { weapon: 'pike', ending: 'died', depth: 5, killedBy: 'Worm', seconds: [100] },
    { weapon: 'pike', ending: 'finished', depth: 5, killedBy: null, seconds: [80, 90] },
    { weapon: 'disc', ending: 'died', depth: 4, killedBy: 'Worm', seconds: [] },
    { weapon: 'disc', ending: 'stuck', depth: 5, killedBy: null, seconds: [60] },
  ];
  expect(reportOn(runs, 4)).toEqual({
    stuck: 1,
    depths: [5, 5, 4, 5],
    overall: { runs: 4, lowest: 4, median: 5, highest: 5 },
    weapons: {
      pike: { runs: 2, lowest: 5, median: 5, highest: 5 },
      disc: { runs: 2, lowest: 4, median: 4.5, highest: 5 },
    },
    floors: [
      { depth: 4, reached: 4, cleared: 3, seconds: 80 },
      { depth: 5, reached: 3, cleared: 1, seconds: 90 },
    ],
    deaths: [{ cause: 'Worm', runs: 2 }],
    runs,
  });
});
