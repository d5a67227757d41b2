import { botIntent } from '../../bot/bot.ts';
import type { WeaponId } from '../../content/weapons.ts';
import { distance } from '../../core/vector.ts';
import { generateFloor } from '../../generator/floor.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Intent } from '../../rules/intent.ts';
import { createRun, enterFloor } from '../../rules/run.ts';
import { isInView } from '../../rules/space/sight.ts';
import { type Run, roomOf, Sight } from '../../rules/state.ts';
import { step } from '../../rules/step.ts';

/** A stretch of play: the run at its start, and the intent for each step. */
export interface Take {
  run: Run;
  intents: Intent[];
}

export interface Casting {
  depth: number;
  weapon: WeaponId;
  /** How many steps the take lasts. */
  steps: number;
  /** How well one step would do in a picture. */
  appeal(run: Run, events: readonly GameEvent[]): number;
  /** How many of the take's last steps are judged. */
  judged: number;
}

const SEEDS = 12;
const LONGEST_FLOOR = 20_000;
/** What fits on the screen round the hero, in tiles. */
const NEAR = 7;

/** Rates a fight in a well-lit place, with several kinds of enemy in it. */
export function liveliness(run: Run): number {
  const room = roomOf(run);
  const shows = (thing: { x: number; y: number }): boolean => distance(thing, run.hero) < NEAR && isInView(room, thing);
  const foes = room.enemies.filter((enemy) => enemy.mode !== 'asleep' && enemy.pose !== 'hidden' && shows(enemy));
  const cast = 2 * new Set(foes.map(({ kind }) => kind)).size + Math.min(foes.length, 5);
  const action = Math.min(run.telegraphs.length, 3) + Math.min(run.shots.length, 6) / 2;
  const set = Math.min([...room.torches, ...room.chests, ...room.traps].filter(shows).length, 5);
  const known = room.sight.filter((sight) => sight !== Sight.Unseen).length;
  return (cast + action) * (3 + set + Math.min(known, 400) / 60) * (run.hero.mercy > 0 ? 0.5 : 1);
}

function arrive(seed: string, { depth, weapon }: Casting): Run {
  const run = createRun({ seed, depth, weapon });
  run.invulnerable = true;
  enterFloor(run, generateFloor({ seed, depth }));
  return run;
}

function audition(seed: string, casting: Casting): { seed: string; intents: Intent[]; score: number } {
  const run = arrive(seed, casting);
  const intents: Intent[] = [];
  const totals = [0];
  let best = { end: 0, score: 0 };
  for (let played = 0; run.phase !== 'climbing' && intents.length < LONGEST_FLOOR; ) {
    const intent = botIntent(run);
    const end = intents.push(intent);
    totals.push(totals[end - 1] + casting.appeal(run, step(run, intent)));
    // A menu would stop the take.
    played = run.phase === 'playing' ? played + 1 : 0;
    const score = played > casting.steps ? totals[end] - totals[end - casting.judged] : 0;
    if (score > best.score) best = { end, score };
  }
  return { seed, intents: intents.slice(0, best.end), score: best.score };
}

/** Has the bot play a floor of several seeds, and keeps the stretch that looks best. So no picture rests on a layout. */
export function bestTake(casting: Casting): Take {
  const auditions = Array.from({ length: SEEDS }, (_, index) => audition(`ember-${index + 1}`, casting));
  const { seed, intents } = auditions.reduce((best, next) => (next.score > best.score ? next : best));
  const run = arrive(seed, casting);
  for (const intent of intents.slice(0, -casting.steps)) step(run, intent);
  return { run, intents: intents.slice(-casting.steps) };
}
