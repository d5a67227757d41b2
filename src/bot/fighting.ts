import { PROPS } from '../content/props.ts';
import { ahead, centreOf, distance, dot, STILL, sideways, towards } from '../core/vector.ts';
import type { Prop } from '../generator/layout.ts';
import { canBeHit, isShieldedFrom } from '../rules/combat/hurt-enemy.ts';
import type { Enemy } from '../rules/entities.ts';
import { reachOf } from '../rules/hero/aim.ts';
import { IDLE, type Intent } from '../rules/intent.ts';
import { isSeen } from '../rules/space/sight.ts';
import { wayFrom } from '../rules/space/steering.ts';
import { fits, isClear, runLength } from '../rules/space/terrain.ts';
import { type Run, roomOf } from '../rules/state.ts';
import { closest, stepsTo, walkTo } from './walking.ts';

/** It closes to this share of its weapon's reach. */
const STANCE = 0.75;
const ROLLING_RANGE = 1.6;
const MASTER_STEPS = 12;
/** How far it goes out of its way to strike a keg or a pillar, and how nearly in line an enemy must be. */
const PROP_DETOUR = 2;
const IN_LINE = 0.82;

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

/** Whether a blow from here would send a keg or a pillar at an enemy, and not too near the hero. */
function isLinedUp(run: Run, prop: Prop, enemies: readonly Enemy[]): boolean {
  const { hero } = run;
  const room = roomOf(run);
  const { topples, explodes } = PROPS[prop.kind];
  const at = centreOf(prop);
  if (distance(hero, at) > reachOf(hero) + PROP_DETOUR || !isClear(room, hero, at)) return false;
  const range = topples?.length ?? explodes?.flies ?? 0;
  return enemies.some(
    (enemy) =>
      distance(at, enemy) < range &&
      distance(hero, enemy) > (explodes?.radius ?? 0) &&
      dot(towards(hero, at), towards(at, enemy)) > IN_LINE &&
      isClear(room, at, enemy),
  );
}

function strikeProp(run: Run, enemies: readonly Enemy[]): Intent | undefined {
  const { hero } = run;
  const room = roomOf(run);
  const prop = room.props.find((each) => isLinedUp(run, each, enemies));
  if (!prop) return undefined;
  const aim = towards(hero, centreOf(prop));
  const gap = distance(hero, centreOf(prop)) - reachOf(hero);
  if (gap <= 0) return { ...IDLE, aim, attack: true };
  return runLength(room, hero, { direction: aim, limit: gap, wary: true }) >= gap ? { ...IDLE, move: aim } : undefined;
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
  const move = gap > reachOf(hero) * STANCE || enemy.mode === 'asleep' ? walkTo(run, enemy).move : STILL;
  return { ...IDLE, move, aim: towards(hero, enemy), attack: true };
}
