import type { WeaponId } from '../content/weapons.ts';
import { type FloorOptions, generateFloor } from '../generator/floor.ts';
import { STEPS_PER_SECOND } from '../rules/clock.ts';
import type { GameEvent } from '../rules/events.ts';
import { createRun, enterFloor } from '../rules/run.ts';
import type { Run } from '../rules/state.ts';
import { step } from '../rules/step.ts';
import { botIntent } from './bot.ts';

/** A floor holds only so many points, so a run that scores none for this long is going nowhere. */
const STUCK_STEPS = 10 * 60 * STEPS_PER_SECOND;

export interface BotOptions extends FloorOptions {
  weapon: WeaponId;
  /** It stops when it has cleared this many. */
  floors: number;
  invulnerable?: boolean;
  /** Called on arriving at each floor. */
  onFloor?: (run: Run) => void;
  /** Called after every step. */
  watch?: (run: Run, events: GameEvent[]) => void;
}

export interface BotRun {
  seed: string;
  weapon: WeaponId;
  ending: 'died' | 'finished' | 'stuck';
  /** The highest floor that it stood on. */
  depth: number;
  killedBy: string | null;
  score: number;
  /** The game time that each cleared floor took, from the first. */
  seconds: number[];
}

function playFloor(run: Run, watch: BotOptions['watch']): void {
  let idle = 0;
  while (run.phase !== 'climbing' && run.phase !== 'dead' && idle < STUCK_STEPS) {
    const { score } = run;
    const events = step(run, botIntent(run));
    watch?.(run, events);
    idle = run.score === score ? idle + 1 : 0;
  }
}

/** Plays a run with no screen. */
export function playRun({ weapon, floors, invulnerable = false, onFloor, watch, ...setting }: BotOptions): BotRun {
  const run = createRun({ seed: setting.seed, weapon, depth: setting.depth });
  run.invulnerable = invulnerable;
  const seconds: number[] = [];
  for (;;) {
    const { seed, depth, tick } = run;
    enterFloor(run, generateFloor({ ...setting, depth }));
    onFloor?.(run);
    playFloor(run, watch);
    const result = { seed, weapon, depth, killedBy: run.killedBy, score: run.score, seconds };
    if (run.phase !== 'climbing') return { ...result, ending: run.phase === 'dead' ? 'died' : 'stuck' };
    seconds.push(Math.round((run.tick - tick) / STEPS_PER_SECOND));
    if (seconds.length >= floors) return { ...result, ending: 'finished' };
  }
}
