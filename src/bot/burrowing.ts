import { CREATURES, isBoss } from '../content/creatures.ts';
import { HEROES } from '../content/heroes.ts';
import type { Point } from '../core/grid.ts';
import { ahead, centreOf, distance, fan, nearest, STILL, towards } from '../core/vector.ts';
import type { Prop } from '../generator/layout.ts';
import { STEPS_PER_SECOND } from '../rules/clock.ts';
import { canBeHit, isSteady } from '../rules/combat/hurt-enemy.ts';
import type { Enemy } from '../rules/entities.ts';
import type { Intent } from '../rules/intent.ts';
import { IDLE } from '../rules/intent.ts';
import { isAloft } from '../rules/space/footing.ts';
import { canStand, groundAt, isBlocked, isClear, isDiggable } from '../rules/space/terrain.ts';
import type { Run } from '../rules/state.ts';
import { isFighting, roomOf } from '../rules/state.ts';
import { wayOut } from './caution.ts';
import { rangeOf, victimsOf } from './props.ts';
import type { Threat } from './threats.ts';
import { threatAt } from './threats.ts';
import { canDive } from './walking.ts';

/** How far from an enemy it comes up. */
const STAND_OFF = 1;
const BEARINGS = fan({ x: 1, y: 0 }, 9, 45).slice(1);
/** What an eruption is worth for each enemy that it hits, and on top for one that it guards against or throws to its end. */
const WORTH = { hit: 1, threat: 0.7, doomed: 3, crushed: 2.5, perTile: 0.04 };
/** It spends a charge on an eruption that is worth this much, or on any hit if it has no room for more charges. */
const WORTH_A_CHARGE = 1.5;
/** It dives under a blow that is this many steps away. */
const DUCK = 14;
/** Where along a throw it looks for deadly ground. */
const FLIGHT = [0.3, 0.6, 0.9];
const ARRIVED = 0.2;

interface Eruption extends Point {
  worth: number;
}

/** Whether a burrow can go straight there. */
function canBurrowTo(run: Run, goal: Point): boolean {
  const room = roomOf(run);
  const way = towards(run.hero, goal);
  for (let left = distance(run.hero, goal); left > 0; left -= 0.3) {
    const at = ahead(run.hero, way, left);
    if (groundAt(room, at).hard || (isBlocked(room, Math.floor(at.x), Math.floor(at.y)) && !isDiggable(room, at)))
      return false;
  }
  return true;
}

function worthAgainst(run: Run, spot: Point, enemy: Enemy): number {
  const room = roomOf(run);
  const { radius, knockback } = HEROES[run.hero.kind].eruption;
  if (distance(spot, enemy) > radius || !isClear(room, spot, enemy)) return 0;
  const way = towards(spot, enemy);
  const landing = FLIGHT.map((share) => ahead(enemy, way, share * knockback)).find((at) => groundAt(room, at).deadly);
  const doomed = landing && !isSteady(enemy) && !isAloft(enemy) && isClear(room, enemy, landing);
  const threat = enemy.guarding || enemy.mode === 'windup' || CREATURES[enemy.kind].gait === 'keepAway';
  return WORTH.hit + (doomed ? WORTH.doomed : 0) + (threat ? WORTH.threat : 0);
}

/** An eruption sends a keg or a pillar away from its middle. */
function worthOfProp(run: Run, spot: Point, prop: Prop, enemies: readonly Enemy[]): number {
  if (distance(spot, centreOf(prop)) > HEROES[run.hero.kind].eruption.radius) return 0;
  return WORTH.crushed * victimsOf(roomOf(run), prop, { from: spot, enemies }).length;
}

/** The best place to come up within a number of steps underground. */
function bestEruption(run: Run, steps: number, threats: readonly Threat[]): Eruption | undefined {
  const { hero } = run;
  const room = roomOf(run);
  const range = (steps * HEROES[hero.kind].burrow.speed) / STEPS_PER_SECOND;
  const enemies = room.enemies.filter(
    (enemy) => canBeHit(enemy) && enemy.mode !== 'asleep' && distance(hero, enemy) < range + 2,
  );
  const spots = enemies.flatMap((enemy) => BEARINGS.map((bearing) => ahead(enemy, bearing, enemy.radius + STAND_OFF)));
  const props = room.props.filter((prop) => rangeOf(prop) > 0 && distance(hero, prop) < range + 2);
  for (const prop of props) {
    const mark = nearest(prop, enemies);
    if (mark) spots.push(ahead(centreOf(prop), towards(mark, centreOf(prop)), STAND_OFF + 0.3));
  }
  let best: Eruption | undefined;
  for (const spot of [{ x: hero.x, y: hero.y }, ...spots]) {
    const way = distance(hero, spot);
    if (way > range || !canStand(room, spot, 0)) continue;
    let worth = -WORTH.perTile * way;
    for (const enemy of enemies) worth += worthAgainst(run, spot, enemy);
    for (const prop of props) worth += worthOfProp(run, spot, prop, enemies);
    if (worth > (best?.worth ?? 0) && !threatAt(room, threats, spot) && canBurrowTo(run, spot))
      best = { ...spot, worth };
  }
  return best;
}

/** Those that an eruption will not call off: what is on the ground or already in the air, and what reaches below. */
function lasting(run: Run, threats: readonly Threat[]): Threat[] {
  const bossIsUp = roomOf(run).enemies.some(({ kind, poise }) => isBoss(kind) && poise > 0);
  return threats.filter(({ due, deep, shape }) => due === null || deep || bossIsUp || shape.type === 'circle');
}

/** Goes under if an eruption is worth a charge, or to pass beneath a blow that it cannot dodge. */
export function dive(run: Run, threats: readonly Threat[]): Intent | undefined {
  const { hero } = run;
  const room = roomOf(run);
  if (!isFighting(room) || !canDive(run)) return undefined;
  const threat = threatAt(room, threats, hero);
  if (threat?.deep) return undefined;
  const cornered = threat !== undefined && (threat.due ?? Infinity) <= DUCK && hero.dodgeCooldown > 0;
  // It looks for an opening only now and then, as a person does, and the search is the dearest thing that it does.
  if (!cornered && run.tick % 6 !== 0) return undefined;
  const best = bestEruption(run, HEROES[hero.kind].burrow.breath * 0.7, lasting(run, threats));
  const isWorthIt = best && (best.worth >= WORTH_A_CHARGE || hero.charges >= hero.maxCharges);
  // The last charge is kept for getting out of the way, unless it wins a great deal.
  const canSpare = hero.charges >= 2 || (best?.worth ?? 0) >= 2 * WORTH_A_CHARGE;
  if (!cornered && !(isWorthIt && canSpare)) return undefined;
  return { ...IDLE, move: best ? towards(hero, best) : STILL, dig: true, digging: true };
}

/** Underground: steers for the best place, and lets go there. With none, it waits out what is overhead. */
export function steer(run: Run, threats: readonly Threat[]): Intent {
  const { hero } = run;
  const room = roomOf(run);
  if (!isFighting(room)) return IDLE;
  const best = bestEruption(run, hero.breath, lasting(run, threats));
  if (best) return distance(hero, best) < ARRIVED ? IDLE : { ...IDLE, move: towards(hero, best), digging: true };
  const threat = threatAt(room, threats, hero);
  return threat ? { ...IDLE, move: wayOut(run, threats) ?? STILL, digging: true } : IDLE;
}
