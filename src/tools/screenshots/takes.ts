import { botIntent } from '../../bot/bot.ts';
import type { WeaponId } from '../../content/weapons.ts';
import type { Point } from '../../core/grid.ts';
import { generateFloor } from '../../generator/floor.ts';
import type { Intent } from '../../rules/intent.ts';
import { createRun, enterFloor } from '../../rules/run.ts';
import type { Run } from '../../rules/state.ts';
import { step } from '../../rules/step.ts';
import type { Appeal } from './appeal.ts';

/** A stretch of play in one room: the run at its start, and the intent for each step. */
export interface Take {
  run: Run;
  intents: Intent[];
  /** The middle of the ground that the hero covers. */
  centre: Point;
}

export interface Casting {
  depth: number;
  weapon: WeaponId;
  /** How many steps the take lasts, and how many of the last of them are judged. */
  steps: number;
  judged: number;
  appeal: Appeal;
}

const SEEDS = 24;
const LONGEST_FLOOR = 20_000;
/** How far the hero may go in a take, in tiles, and stay in the frame of a camera that does not move. */
const RANGE = { x: 14, y: 8 };

function arrive(seed: string, { depth, weapon }: Casting): Run {
  const run = createRun({ seed, depth, weapon });
  run.invulnerable = true;
  enterFloor(run, generateFloor({ seed, depth }));
  return run;
}

/** The middle of a path, or null if it strays too far. */
function centreOfPath(path: readonly Point[]): Point | null {
  const centre = { x: 0, y: 0 };
  for (const axis of ['x', 'y'] as const) {
    const places = path.map((point) => point[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    if (most - least > RANGE[axis]) return null;
    centre[axis] = (least + most) / 2;
  }
  return centre;
}

function audition(seed: string, casting: Casting): { seed: string; intents: Intent[]; centre: Point; score: number } {
  const run = arrive(seed, casting);
  const intents: Intent[] = [];
  const totals = [0];
  let path: Point[] = [];
  let best = { end: 0, centre: { x: 0, y: 0 }, score: 0 };
  while (run.phase !== 'climbing' && intents.length < LONGEST_FLOOR) {
    const { room } = run;
    const end = intents.push(botIntent(run));
    totals.push(totals[end - 1] + casting.appeal(run, step(run, intents[end - 1])));
    // A door or a menu ends a take.
    if (run.room !== room || run.phase !== 'playing') path = [];
    path.push({ x: run.hero.x, y: run.hero.y });
    const score = path.length > casting.steps + 1 ? totals[end] - totals[end - casting.judged] : 0;
    const centre = score > best.score && centreOfPath(path.slice(-casting.steps));
    if (centre) best = { end, centre, score };
  }
  return { ...best, seed, intents: intents.slice(0, best.end) };
}

/** Has the bot play a floor of several seeds, and keeps the stretch that looks best. So no picture rests on a layout. */
export function bestTake(casting: Casting): Take {
  const auditions = Array.from({ length: SEEDS }, (_, index) => audition(`ember-${index + 1}`, casting));
  const { seed, intents, centre } = auditions.reduce((best, next) => (next.score > best.score ? next : best));
  const run = arrive(seed, casting);
  for (const intent of intents.slice(0, -casting.steps)) step(run, intent);
  return { run, intents: intents.slice(-casting.steps), centre };
}
