import { CAUSES } from '../content/causes.ts';
import { ROOM_KINDS } from '../content/room-kinds.ts';
import { STEPS_PER_SECOND } from '../rules/clock.ts';
import type { GameEvent } from '../rules/events.ts';
import { type Run, roomOf } from '../rules/state.ts';

/** How play is spent. A figure is null where there was nothing to count. docs/bot.md defines each. */
export type Pace = Record<'fighting' | 'crowded' | 'digsInFight' | 'byGround' | 'secondsPerChoice', number | null>;

const CROWD = 3;
const NOTHING = {
  steps: 0,
  fighting: 0,
  fightingNoBoss: 0,
  crowded: 0,
  digs: 0,
  digsInFight: 0,
  damage: 0,
  byGround: 0,
  choices: 0,
};

/** What the figures are made from. Counts add up over runs, where shares would not. */
export type Tally = typeof NOTHING;

export function createTally(): Tally {
  return { ...NOTHING };
}

/** Counts the step that has just been taken. */
export function countStep(tally: Tally, run: Run, events: readonly GameEvent[]): void {
  const room = roomOf(run);
  let awake = 0;
  for (const { mode } of room.enemies) if (mode !== 'asleep') awake++;
  tally.steps++;
  if (awake > 0) tally.fighting++;
  if (awake > 0 && !ROOM_KINDS[room.kind].furnishing.includes('boss')) {
    tally.fightingNoBoss++;
    if (awake >= CROWD) tally.crowded++;
  }
  for (const event of events) {
    if (event.type === 'burrowed') {
      tally.digs++;
      if (awake > 0) tally.digsInFight++;
    } else if (event.type === 'hit') {
      tally.damage += event.lost;
      if (CAUSES[event.cause].terrain) tally.byGround += event.lost;
    } else if (event.type === 'took' && !event.found && event.goods.type !== 'heart') tally.choices++;
  }
}

export function paceOver(tallies: readonly Tally[]): Pace {
  const sum = (name: keyof Tally): number => tallies.reduce((total, tally) => total + tally[name], 0);
  const ratio = (part: number, whole: keyof Tally): number | null =>
    sum(whole) === 0 ? null : Math.round((1e4 * part) / sum(whole)) / 1e4;
  return {
    fighting: ratio(sum('fighting'), 'steps'),
    crowded: ratio(sum('crowded'), 'fightingNoBoss'),
    digsInFight: ratio(sum('digsInFight'), 'digs'),
    byGround: ratio(sum('byGround'), 'damage'),
    secondsPerChoice: ratio(sum('steps') / STEPS_PER_SECOND, 'choices'),
  };
}
