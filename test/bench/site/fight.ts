import { IDLE } from '../../../src/rules/intent.ts';
import { type Run, roomOf } from '../../../src/rules/state.ts';
import { bestTake } from '../../../src/tools/screenshots/takes.ts';
import { type Cranked, openBare, openGame } from './cranked.ts';
import { heading, median, row } from './report.ts';
import type { Rig } from './rig.ts';

const STEPS = 180;
const ROUNDS = 3;
const WARM_UP_ROUNDS = 2;
/** A boss with its shots, and a floor so high that its rooms are as full as they get. */
const DEPTHS = [9, 50];

function bustle(run: Run): number {
  const awake = roomOf(run).enemies.filter(({ mode }) => mode !== 'asleep');
  return awake.length + run.shots.length + run.hazards.length + run.telegraphs.length;
}

/** The busiest three seconds that the bot meets at a depth, over a dozen seeds. */
export const busiestFight = (depth: number) =>
  bestTake({ depth, weapon: 'disc', steps: STEPS, judged: STEPS, appeal: bustle });

/** Replays the fight, and gives the script a frame. */
export async function replay({ page, crank, time }: Cranked, take): Promise<number> {
  await page.evaluate(`{
    const { run, intents } = ${JSON.stringify(take)};
    const idle = ${JSON.stringify(IDLE)};
    session.play(run);
    session.controller = () => intents.shift() ?? idle;
  }`);
  await crank(1);
  const milliseconds = await time(STEPS - 1);
  const played = (await page.evaluate('molespire.state().tick')) - take.run.tick;
  if (played < STEPS / 2) throw new Error(`The fight stopped after ${played} steps`);
  return milliseconds;
}

export async function benchFight(rig: Rig) {
  const [game, bare] = [await openGame(rig), await openBare(rig)];
  heading(`Script a frame in the busiest fights, median of ${ROUNDS} replays`, 'bare scene');
  for (const depth of DEPTHS) {
    const take = busiestFight(depth);
    const rounds = [];
    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      const times = [await replay(game, take), await bare.time(STEPS)];
      if (round >= 0) rounds.push(times);
    }
    const [ours, baseline] = [0, 1].map((side) => median(rounds.map((times) => times[side])));
    const name = `floor ${depth}`;
    row(name, { ours, baseline, unit: 'ms', digits: 2, most: 2 * baseline });
  }
  await Promise.all([game.page.close(), bare.page.close()]);
}
