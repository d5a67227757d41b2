import type { Point } from '../core/grid.ts';
import { ahead, distance, lengthOf, STILL, scaled, unit, type Vector } from '../core/vector.ts';
import { type Run, roomOf } from '../rules/state.ts';

/** In tiles: how far the view leans towards an aim, towards the way the hero faces if there is none, and in all. */
const TO_AIM = 1.2;
const TO_FACING = 0.6;
export const MOST_LEAN = 2;
/** The view goes this share of the way to the middle of the enemies that are awake within `FIGHT_RANGE` tiles. */
const TO_FIGHT = 0.35;
const FIGHT_RANGE = 10;
/** Seconds in which it covers about two thirds of the way. */
const EASING = 0.35;

function goalOf(run: Run, aim: Vector | null): Vector {
  const { hero } = run;
  const foes = roomOf(run).enemies.filter((foe) => foe.mode !== 'asleep' && distance(foe, hero) < FIGHT_RANGE);
  const pull = (sum: Vector, { x, y }: Point): Vector =>
    ahead(sum, { x: x - hero.x, y: y - hero.y }, TO_FIGHT / foes.length);
  const goal = foes.reduce(pull, aim ? scaled(unit(aim), TO_AIM) : scaled(hero.facing, TO_FACING));
  return scaled(goal, MOST_LEAN / Math.max(MOST_LEAN, lengthOf(goal)));
}

/** How far the view wants to be from the hero, in tiles, some seconds after it was at `lean`. */
export function leanOn(lean: Vector, run: Run, { aim, seconds }: { aim: Vector | null; seconds: number }): Vector {
  const kept = Math.exp(-seconds / EASING);
  return ahead(scaled(lean, kept), run.phase === 'dead' ? STILL : goalOf(run, aim), 1 - kept);
}
