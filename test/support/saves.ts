import { botIntent } from '../../src/bot/bot.ts';
import { generateFloor } from '../../src/generator/floor.ts';
import { createRun, enterFloor } from '../../src/rules/run.ts';
import { roomOf } from '../../src/rules/state.ts';
import { step } from '../../src/rules/step.ts';
import { readSaves, writeSaves } from '../../src/saves/save-file.ts';

/** One step, or else the next floor, as the game would take them. */
export function advance({ run, tuning }, intent = undefined) {
  if (run.tick > 100_000) throw new Error('The bot is getting nowhere');
  if (run.phase !== 'climbing') return step(run, intent ?? botIntent(run));
  enterFloor(run, generateFloor({ seed: run.seed, depth: run.depth, ...tuning }));
  return [];
}

/** A run on its first floor, with a hero who lives long enough to see the rest. */
export function savedRun(seed: string, { depth = 1, weapon = 'shovel', tuning = {} } = {}) {
  const saved = { id: seed, savedAt: 1_800_000_000_000, speed: 100, tuning, run: createRun({ seed, depth, weapon }) };
  saved.run.invulnerable = true;
  advance(saved);
  return saved;
}

export function isFighting(run) {
  return run.telegraphs.length > 0 && roomOf(run).enemies.some(({ mode }) => mode === 'windup');
}

export function midFight(seed: string, options = {}, until = isFighting) {
  const saved = savedRun(seed, options);
  while (!until(saved.run)) advance(saved);
  return saved;
}

export function reopened(saved) {
  return readSaves(writeSaves({ runs: [saved] })).runs[0];
}

export function result(n: number, changes = {}) {
  const figures = { depth: 1 + (n % 7), score: 10 * n, kills: n, steps: 600 * n, speed: 100 };
  return {
    id: `r${n}`,
    endedAt: 1_700_000_000_000 + n,
    seed: `seed-${n}`,
    weapon: 'pike',
    killedBy: 'Bat',
    ...figures,
    ...changes,
  };
}
