import { isBoss } from '../../content/creatures.ts';
import { WEAPONS } from '../../content/weapons.ts';
import type { Point } from '../../core/grid.ts';
import { distance } from '../../core/vector.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isInView } from '../../rules/space/sight.ts';
import { type Run, roomOf, Sight } from '../../rules/state.ts';

/** How well one step of play would do in a picture. */
export type Appeal = (run: Run, events: readonly GameEvent[]) => number;

/** What fits on the screen round the hero, in tiles. */
const NEAR = 7;
/** Nearer than this, in tiles, one figure hides another. */
const CROWDED = 1.3;

function showing<T extends Point>(run: Run, things: readonly T[]): T[] {
  return things.filter((thing) => distance(thing, run.hero) < NEAR && isInView(roomOf(run), thing));
}

/** An open, well-lit place away from the room's edge, most of which has been seen. */
function setting(run: Run): number {
  const room = roomOf(run);
  const { x, y } = run.hero;
  const props = Math.min(showing(run, [...room.torches, ...room.chests, ...room.traps]).length, 5);
  const known = room.sight.filter((sight) => sight !== Sight.Unseen).length / room.sight.length;
  const inland = Math.min(x, room.width - x, 10) + Math.min(y, room.height - y, 6);
  return (1 + props) * (0.3 + known) * inland * inland;
}

/** Several kinds of enemy, each to be seen whole, and attacks on their way. */
function action(run: Run): number {
  const awake = showing(run, roomOf(run).enemies).filter(({ mode, pose }) => mode !== 'asleep' && pose !== 'hidden');
  const foes = awake.filter((foe) => distance(foe, run.hero) > CROWDED + foe.radius);
  const cast = 2 * new Set(foes.map(({ kind }) => kind)).size + Math.min(foes.length, 5);
  const warnings = run.telegraphs.filter(({ age, duration }) => age > duration / 3);
  return cast * (2 + Math.min(warnings.length, 2) + Math.min(run.shots.length, 8) / 4);
}

/** A fight, in the middle of the hero's swing. */
export const fightAppeal: Appeal = (run) => {
  const { attackCooldown, weapon, mercy } = run.hero;
  const sinceSwing = WEAPONS[weapon].cooldown - attackCooldown;
  const isBossRoom = roomOf(run).enemies.some(({ kind }) => isBoss(kind));
  return sinceSwing === 2 && mercy === 0 && !isBossRoom ? action(run) * setting(run) : 0;
};

export const bossAppeal: Appeal = (run) => {
  const boss = showing(run, roomOf(run).enemies).find(({ kind }) => isBoss(kind));
  const posed =
    boss &&
    boss.pose !== 'hidden' &&
    distance(boss, run.hero) > 2.5 &&
    run.hero.mercy === 0 &&
    run.hero.pose !== 'dodge';
  return posed ? action(run) * setting(run) : 0;
};

const MOMENTS: Readonly<Partial<Record<GameEvent['type'], number>>> = {
  erupted: 20,
  fell: 20,
  toppled: 14,
  blast: 8,
  dug: 4,
  chestOpened: 5,
  killed: 4,
  windup: 2,
  dodge: 2,
  hit: 1,
};

/** Much happening, eruptions and what they set off above all. */
export const filmAppeal: Appeal = (run, events) =>
  events.reduce((sum, { type }) => sum + (type in MOMENTS ? (MOMENTS[type] ?? 0) * setting(run) : 0), 0);
