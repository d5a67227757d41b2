import { isBoss } from '../../content/creatures.ts';
import { HEROES } from '../../content/heroes.ts';
import type { Point } from '../../core/grid.ts';
import type { Vector } from '../../core/vector.ts';
import { ahead, centreOf, dot, lengthOf, STILL, scaled, towards, unit, veered } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import { enemiesIn } from '../combat/areas.ts';
import { hurtEnemy, isSteady } from '../combat/hurt-enemy.ts';
import { fromHero } from '../combat/sources.ts';
import { smother } from '../combat/statuses.ts';
import { stun } from '../enemies/modes.ts';
import { makeNoise } from '../enemies/senses.ts';
import type { Intent } from '../intent.ts';
import { breakWall } from '../room/walls.ts';
import { arc, circle, lane } from '../shapes.ts';
import { standClear, throwBack } from '../space/footing.ts';
import { fits, groundAt, isBlocked, isDiggable } from '../space/terrain.ts';
import { statOf } from '../stats.ts';
import type { World } from '../world.ts';
import { disturb, emit } from '../world.ts';

/** A press that is let go within this many steps is a tap. No burrow is shorter. */
const TAP_STEPS = 14;
/** How far ahead of the hero's middle the rock gives way. */
const BITE = 0.4;
/** A heading must lean this far into a wall to cut it. Less slides along it. */
const LEAST_LEAN = 0.35;
/** The most tiles that a tap at a wall cuts. */
export const TILES_PER_TAP = 4;
/** Tiles to travel from a tap's bite: to the next bite, to the middle of the last tile, and out of the far side. */
const AFTER_BITE = { next: 1.3, last: 0.9, through: 1.9 };
/** Steps for which the hero is still untouchable after erupting. */
const LEAP_STEPS = 12;
const ERUPTION_STOP = 4;
/** Steps before another eruption can stun a boss. */
const BOSS_POISE = 300;

/** A tap tunnels along the grid: the way nearest to `heading` that has rock within two tiles. */
function wayIntoRock(world: World, heading: Vector): Vector | undefined {
  const { room, hero } = world;
  const across = { x: Math.sign(heading.x), y: 0 };
  const down = { x: 0, y: Math.sign(heading.y) };
  const ways = (Math.abs(heading.x) > Math.abs(heading.y) ? [across, down] : [down, across]).filter(
    (way) => dot(way, heading) > LEAST_LEAN,
  );
  // With an enemy in front, the tap is meant for that.
  if (enemiesIn(world, arc(hero, heading, { radius: 3, degrees: 90 })).length > 0) return undefined;
  return (
    ways.find((way) => isDiggable(room, ahead(hero, way, 1))) ??
    ways.find((way) => fits(room, ahead(hero, way, 1), 0) && isDiggable(room, ahead(hero, way, 2)))
  );
}

/** Goes under. A tap follows the first of the headings that meets rock. */
export function dive(world: World, headings: readonly Vector[]): void {
  const { room, hero } = world;
  if (hero.charges < 1 || groundAt(room, hero).hard) {
    emit(world, hero, { type: 'refused', why: hero.charges < 1 ? 'noCharge' : 'hardGround' });
    return;
  }
  const way = headings.map((heading) => wayIntoRock(world, heading)).find(Boolean);
  hero.charges--;
  hero.facing = way ?? headings[0];
  hero.pose = 'dig';
  hero.busy = TAP_STEPS;
  hero.breath = HEROES[hero.kind].burrow.breath;
  hero.boring = way !== undefined;
  hero.digsLeft = TILES_PER_TAP;
  hero.grace = 0;
  hero.push = { ...STILL };
  smother(hero);
  emit(world, hero, { type: 'burrowed' });
}

function bite(world: World, rock: Point): void {
  const { room, hero } = world;
  breakWall(world, rock, hero);
  world.moments.push({ trigger: 'dig', at: hero });
  if (!hero.boring) return;
  const through = !isDiggable(room, ahead(rock, hero.facing, 1));
  hero.digsLeft = through ? 0 : hero.digsLeft - 1;
  const travel = through ? AFTER_BITE.through : hero.digsLeft > 0 ? AFTER_BITE.next : AFTER_BITE.last;
  hero.busy = Math.round((travel / HEROES[hero.kind].burrow.speed) * STEPS_PER_SECOND);
}

/** One axis at a time, since tiles that meet only at a corner are no tunnel. */
function advance(world: World, by: Vector): void {
  const { room, hero } = world;
  for (const axis of ['x', 'y'] as const) {
    if (by[axis] === 0) continue;
    const nose = { x: hero.x, y: hero.y, [axis]: hero[axis] + Math.sign(by[axis]) * BITE };
    const cuts = Math.abs(hero.facing[axis]) > LEAST_LEAN && (!hero.boring || hero.digsLeft > 0);
    if (cuts && isDiggable(room, nose)) bite(world, nose);
    const ground = groundAt(room, nose);
    if (ground.solid) disturb(world, 'blow', lane(nose, hero.facing, { length: 0.2, width: 0.6 }));
    if (!isBlocked(room, Math.floor(nose.x), Math.floor(nose.y)) && !ground.hard) hero[axis] += by[axis];
  }
}

function erupt(world: World): void {
  const { run, room, hero } = world;
  const { radius, damage, knockback, stun: steps } = HEROES[hero.kind].eruption;
  standClear(room, hero);
  Object.assign(hero, { pose: 'idle', busy: 0, breath: 0, grace: LEAP_STEPS });
  emit(world, hero, { type: 'erupted', radius });
  const area = circle(hero, radius);
  const source = fromHero(hero, damage * statOf(hero, 'eruption'));
  for (const enemy of enemiesIn(world, area)) {
    hurtEnemy(world, enemy, { source, from: hero });
    run.hitStop = ERUPTION_STOP;
    if (!isSteady(enemy)) throwBack(room, enemy, scaled(towards(hero, enemy), knockback * statOf(hero, 'heave')));
    if (isBoss(enemy.kind) && enemy.poise > 0) continue;
    if (isBoss(enemy.kind)) enemy.poise = BOSS_POISE;
    stun(world, enemy, steps);
  }
  disturb(world, 'blow', area);
  world.moments.push({ trigger: 'surface', at: hero });
  makeNoise(world);
}

/** One step underground. */
export function burrow(world: World, { move, digging }: Intent): void {
  const { room, hero } = world;
  const { breath, speed, turn } = HEROES[hero.kind].burrow;
  const pace = speed / STEPS_PER_SECOND;
  if (hero.boring && digging && breath - hero.breath >= TAP_STEPS) Object.assign(hero, { boring: false, busy: 0 });
  if (hero.boring) {
    const centre = centreOf(hero);
    const along = (axis: 'x' | 'y'): number =>
      hero.facing[axis] * pace || Math.max(-pace, Math.min(centre[axis] - hero[axis], pace));
    advance(world, { x: along('x'), y: along('y') });
  } else if (lengthOf(move) > 0) {
    hero.facing = unit(veered(hero.facing, unit(move), turn));
    advance(world, scaled(hero.facing, pace * Math.min(lengthOf(move), 1)));
  }
  if (hero.busy > 0) hero.busy--;
  // Something may have spilled overhead.
  if (--hero.breath <= 0 || (hero.busy === 0 && !digging) || groundAt(room, hero).hard) erupt(world);
}
