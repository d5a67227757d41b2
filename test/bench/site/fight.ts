import { IDLE } from '../../../src/rules/intent.ts';
import { type Run, roomOf } from '../../../src/rules/state.ts';
import { bestTake } from '../../../src/tools/screenshots/takes.ts';
import { scene } from '../../support/scene.ts';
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

/** A view full of growth catches fire round a squad, and the hero burrows through springs that flood what is left. */
function fireAndFlood() {
  const field = (middle: string) => `#,,,,,,,,,,,,${middle},,,,,,,,,,,,#`;
  const [wall, squad] = ['#'.repeat(34), field('o,o,,o,o')];
  const far = Array(5).fill(field(',,,,,,,,'));
  const rows = [wall, ...far, squad, field('=K....K='), field('@#W#W#W.'), field('........'), squad, ...far, wall];
  const { run } = scene(rows.join('\n'), { biome: 'grotto' });
  run.invulnerable = true;
  const intents = Array.from({ length: STEPS }, (_, step) => ({
    ...IDLE,
    ...(step === 0 && { attack: true, aim: { x: 0.6, y: -0.8 } }),
    ...(step >= 40 && step < 130 && { move: { x: 1, y: 0 }, dig: step % 20 === 0, digging: true }),
  }));
  return { run, intents };
}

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
  const fights = [
    ...DEPTHS.map((depth) => ({ name: `floor ${depth}`, take: busiestFight(depth) })),
    { name: 'fire, flood and a burrow', take: fireAndFlood() },
  ];
  for (const { name, take } of fights) {
    const rounds = [];
    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      const times = [await replay(game, take), await bare.time(STEPS)];
      if (round >= 0) rounds.push(times);
    }
    const [ours, baseline] = [0, 1].map((side) => median(rounds.map((times) => times[side])));
    row(name, { ours, baseline, unit: 'ms', digits: 2, most: 3 * baseline });
  }
  await Promise.all([game.page.close(), bare.page.close()]);
}
