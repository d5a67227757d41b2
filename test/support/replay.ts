import { botIntent } from '../../src/bot/bot.ts';
import { RELIC_IDS } from '../../src/content/relics.ts';
import { Session } from '../../src/game/session.ts';
import { generateFloor } from '../../src/generator/floor.ts';
import { createRun } from '../../src/rules/run.ts';
import { giveRelic } from '../../src/rules/stats.ts';

export const STEPS = 20_000;

/** Between them these meet every biome and weapon, and half of the relics each. */
export const OPENINGS = [
  { seed: 'replay', depth: 3, weapon: 'shovel', relics: [] },
  { seed: 'replay', depth: 6, weapon: 'disc', relics: RELIC_IDS.filter((_, index) => index % 2 === 0) },
  { seed: 'replay', depth: 9, weapon: 'pike', relics: RELIC_IDS.filter((_, index) => index % 2 === 1) },
];

/** Plays 20,000 steps through the game's own session, a frame at a time, and gives the state as JSON. */
function playFrames(opening, framesPerSecond: number, intentAt) {
  const session = new Session({});
  const run = createRun(opening);
  run.invulnerable = true;
  for (const relic of opening.relics) giveRelic(run, relic);
  session.play(run);
  let steps = 0;
  session.autopilot = () => {
    session.held = steps === STEPS - 1;
    return intentAt(run, steps++);
  };
  while (steps < STEPS) {
    if (session.climber) session.enterFloor(generateFloor({ seed: run.seed, depth: run.depth }));
    session.advance(1000 / framesPerSecond);
  }
  return JSON.stringify(run);
}

/** The bot's intents and the state that they led to, both as JSON. */
export function record(opening) {
  const intents = [];
  const state = playFrames(opening, 60, (run, index) => {
    intents[index] = botIntent(run);
    return intents[index];
  });
  return { tape: JSON.stringify(intents), state };
}

export function replay({ opening, tape, framesPerSecond }) {
  const intents = JSON.parse(tape);
  return playFrames(opening, framesPerSecond, (_, index) => intents[index]);
}

/** Whole floors, props and all, as JSON. */
export function sampleFloors() {
  const depths = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 100, 1_000_000];
  return ['ember', 'Straße', '塔'].flatMap((seed) =>
    depths.map((depth) =>
      JSON.stringify(generateFloor({ seed, depth }), (_, value) =>
        value instanceof Uint8Array ? value.join('') : value,
      ),
    ),
  );
}
