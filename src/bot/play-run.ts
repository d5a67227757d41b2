import { SUMMIT } from '../content/biomes.ts';
import type { Style, StyleName } from '../content/bot-styles.ts';
import { STYLES } from '../content/bot-styles.ts';
import type { HeroKind } from '../content/heroes.ts';
import type { WeaponId } from '../content/weapons.ts';
import { type FloorOptions, generateFloor } from '../generator/floor.ts';
import { STEPS_PER_SECOND } from '../rules/clock.ts';
import type { GameEvent } from '../rules/events.ts';
import { createRun, enterFloor } from '../rules/run.ts';
import type { Run } from '../rules/state.ts';
import { step } from '../rules/step.ts';
import { botIntent } from './bot.ts';
import type { Tally } from './pace.ts';
import { countStep, createTally } from './pace.ts';

/** A floor holds only so many points and so much health, so a run that takes neither for this long is going nowhere. */
const STUCK_STEPS = 3 * 60 * STEPS_PER_SECOND;

export interface BotOptions extends FloorOptions {
  style?: StyleName;
  hero?: HeroKind;
  weapon: WeaponId;
  /** It stops when it has cleared this many. */
  floors: number;
  invulnerable?: boolean;
  /** Called on arriving at each floor. */
  onFloor?: () => void;
  /** Called after every step. */
  watch?: (run: Run, events: GameEvent[]) => void;
}

export interface BotRun {
  seed: string;
  weapon: WeaponId;
  ending: 'died' | 'finished' | 'stuck';
  /** Whether it cleared the summit. */
  won: boolean;
  /** The highest floor that it stood on. */
  depth: number;
  killedBy: string | null;
  score: number;
  /** The game time that each cleared floor took, from the first. */
  seconds: number[];
  tally: Tally;
}

function playFloor(run: Run, style: Style, watch: (events: GameEvent[]) => void): void {
  let idle = 0;
  let leastHealth = Infinity;
  while (run.phase !== 'climbing' && run.phase !== 'dead' && idle < STUCK_STEPS) {
    const { score } = run;
    watch(step(run, botIntent(run, style)));
    const health = run.tick % STEPS_PER_SECOND === 0 ? healthLeft(run) : leastHealth;
    idle = run.score === score && health >= leastHealth ? idle + 1 : 0;
    leastHealth = Math.min(health, leastHealth);
  }
}

/** That of the floor's own enemies. The summoned never run out. */
function healthLeft({ rooms }: Run): number {
  return rooms
    .flatMap(({ enemies }) => enemies)
    .reduce((sum, { hp, summoner }) => sum + (summoner === null ? hp : 0), 0);
}

/** Plays a run with no screen. */
export function playRun(options: BotOptions): BotRun {
  const { style = 'skilled', hero, weapon, floors, invulnerable = false, onFloor, watch, ...setting } = options;
  const run = createRun({ seed: setting.seed, hero, weapon, depth: setting.depth });
  run.invulnerable = invulnerable;
  const seconds: number[] = [];
  const tally = createTally();
  const { depth: first } = run;
  for (;;) {
    const { seed, depth, tick } = run;
    enterFloor(run, generateFloor({ ...setting, depth }));
    onFloor?.();
    playFloor(run, STYLES[style], (events) => {
      countStep(tally, run, events);
      watch?.(run, events);
    });
    const won = first <= SUMMIT && run.depth > SUMMIT;
    const result = { seed, weapon, won, depth, killedBy: run.killedBy, score: run.score, seconds, tally };
    if (run.phase !== 'climbing') return { ...result, ending: run.phase === 'dead' ? 'died' : 'stuck' };
    seconds.push(Math.round((run.tick - tick) / STEPS_PER_SECOND));
    if (seconds.length >= floors) return { ...result, ending: 'finished' };
  }
}
