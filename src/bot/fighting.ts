import type { Vector } from '../core/vector.ts';
import { ahead, distance, STILL, scaled, sideways, towards, turned } from '../core/vector.ts';
import { canBeHit, isShieldedFrom, isSteady } from '../rules/combat/hurt-enemy.ts';
import type { Enemy } from '../rules/entities.ts';
import { reachOf } from '../rules/hero/aim.ts';
import { IDLE, type Intent } from '../rules/intent.ts';
import { isAloft } from '../rules/space/footing.ts';
import { isSeen } from '../rules/space/sight.ts';
import { wayFrom } from '../rules/space/steering.ts';
import { fits, groundAt, isClear, runLength } from '../rules/space/terrain.ts';
import { type Run, roomOf } from '../rules/state.ts';
import { strikeProp } from './props.ts';
import { closest, stepsTo, walkTo } from './walking.ts';

/** It closes to this share of its weapon's reach. */
const STANCE = 0.75;
const ROLLING_RANGE = 1.6;
const MASTER_STEPS = 12;
/** Where it looks for a brink: how far from an enemy, and by how many degrees from the way that it would push now. */
const BRINK_RANGE = 1.3;
const EDGING = [0, 40, -40, 80, -80];

/** Rolls past a shield, or else draws its bearer out to where there is room to. */
function outflank(run: Run, enemy: Enemy): Intent {
  const { hero } = run;
  const room = roomOf(run);
  const gap = distance(hero, enemy);
  if (gap > ROLLING_RANGE) return walkTo(run, enemy);
  const direction = towards(hero, enemy);
  const limit = gap + enemy.radius + hero.radius;
  if (runLength(room, hero, { direction, limit }) >= limit) {
    return hero.dodgeCooldown === 0 ? { ...IDLE, move: direction, dodge: true } : IDLE;
  }
  const round = sideways(direction);
  if (fits(room, ahead(hero, round, 0.5), hero.radius)) return { ...IDLE, move: round };
  const retreat = wayFrom(room, hero, enemy);
  return { ...IDLE, move: retreat ?? direction, dodge: !retreat };
}

/** The nearest, but for a servant whose master is not much farther, and would only call up another. */
function targetAmong(run: Run, enemies: readonly Enemy[]): Enemy | undefined {
  const nearest = closest(run, enemies);
  const master = enemies.find(({ id }) => id === nearest?.summoner);
  return master && stepsTo(run, master) <= MASTER_STEPS ? master : nearest;
}

/** Circles an enemy that has deadly ground beside it, until its blows drive that way. */
function edgeRound(run: Run, enemy: Enemy): Vector {
  const { hero } = run;
  const room = roomOf(run);
  if (isSteady(enemy) || isAloft(enemy)) return STILL;
  const push = towards(hero, enemy);
  const degrees = EDGING.find((turn) => groundAt(room, ahead(enemy, turned(push, turn), BRINK_RANGE)).deadly);
  return degrees ? scaled(sideways(push), -Math.sign(degrees)) : STILL;
}

/** Takes on the nearest enemy that it has seen or can hear, if there is one. */
export function fight(run: Run): Intent | undefined {
  const { hero } = run;
  const room = roomOf(run);
  const known = room.enemies.filter((enemy) => enemy.mode !== 'asleep' || isSeen(room, enemy));
  const enemy = targetAmong(run, known.filter(canBeHit));
  if (!enemy) return known.length + room.raids.length > 0 ? IDLE : undefined;
  const trick = strikeProp(run, known.filter(canBeHit));
  if (trick) return trick;
  const gap = distance(hero, enemy) - enemy.radius;
  if (gap > reachOf(hero) || !isClear(room, hero, enemy)) return walkTo(run, enemy);
  if (isShieldedFrom(enemy, hero)) return outflank(run, enemy);
  // A sleeper will not come nearer, so a throw that grazes a corner would miss it for ever.
  const move =
    gap > reachOf(hero) * STANCE || enemy.mode === 'asleep' ? walkTo(run, enemy).move : edgeRound(run, enemy);
  return { ...IDLE, move, aim: towards(hero, enemy), attack: true };
}
