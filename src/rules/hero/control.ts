import { HEROES } from '../../content/heroes.ts';
import { ahead, lengthOf, STILL, scaled, unit, type Vector } from '../../core/vector.ts';
import { skipsStep, wearStatuses } from '../combat/statuses.ts';
import type { Button, Hero } from '../entities.ts';
import type { Intent } from '../intent.ts';
import { openChestAt } from '../room/chests.ts';
import { onFoot, tread } from '../space/footing.ts';
import { drift } from '../space/movement.ts';
import { indexAt } from '../space/terrain.ts';
import { isFighting } from '../state.ts';
import { statOf } from '../stats.ts';
import { takeDoor } from '../travel.ts';
import type { World } from '../world.ts';
import { aimOf } from './aim.ts';
import { attack } from './attack.ts';
import { burrow, dive } from './burrow.ts';
import { roll, startDodge } from './dodge.ts';
import { noticeSurroundings, use } from './use.ts';

/** The share of the hero's speed which is left while attacking or reeling. */
const BUSY_SPEED = 0.6;
/** 100 ms. */
const PRESS_STEPS = 6;
/** Out of a fight, one dig charge comes back in this long, so that nobody is ever without. */
const RESTING_STEPS = 120;
const BUTTONS: readonly Button[] = ['attack', 'dodge', 'dig', 'use'];

export function notePresses(hero: Hero, intent: Intent): void {
  for (const button of BUTTONS) if (intent[button]) hero.pressed[button] = PRESS_STEPS + 1;
}

function takePress(hero: Hero, button: Button): boolean {
  if (hero.pressed[button] === 0) return false;
  hero.pressed[button] = 0;
  return true;
}

function countDown({ room, hero }: World): void {
  if (hero.charges < 1 && !isFighting(room)) hero.charges = Math.min(1, hero.charges + 1 / RESTING_STEPS);
  if (hero.mercy > 0) hero.mercy--;
  if (hero.grace > 0) hero.grace--;
  if (hero.attackCooldown > 0) hero.attackCooldown--;
  if (hero.dodgeCooldown > 0) hero.dodgeCooldown--;
  if (hero.pose !== 'dig' && hero.busy > 0 && --hero.busy === 0) hero.pose = 'idle';
}

/** Where the player may mean to dodge or dig, the likeliest first. */
function headingsOf(hero: Hero, { move, aim }: Intent): Vector[] {
  const asked = [move, aim ?? STILL].filter((heading) => lengthOf(heading) > 0);
  return asked.length > 0 ? asked.map(unit) : [hero.facing];
}

/** A dodge or a dig cuts an attack short, so that neither ever waits for it. */
function answerPresses(world: World, intent: Intent): void {
  const { hero } = world;
  if (hero.pose === 'dodge' || hero.pose === 'dig') return;
  if (hero.dodgeCooldown === 0 && takePress(hero, 'dodge')) startDodge(world, headingsOf(hero, intent)[0]);
  else if (takePress(hero, 'dig')) dive(world, headingsOf(hero, intent));
  else if (takePress(hero, 'use')) use(world);
  else if (hero.attackCooldown === 0 && takePress(hero, 'attack')) attack(world, aimOf(world, intent.aim));
}

function stroll(world: World, move: Vector): void {
  const { room, hero } = world;
  const effort = Math.min(lengthOf(move), 1);
  if (hero.busy === 0) hero.pose = effort > 0 ? 'walk' : 'idle';
  if (effort === 0) return;
  const direction = unit(move);
  if (hero.busy === 0) hero.facing = direction;
  tread(
    room,
    hero,
    scaled(direction, effort * HEROES[hero.kind].speed * statOf(hero, 'speed') * (hero.busy > 0 ? BUSY_SPEED : 1)),
  );
  openChestAt(world, ahead(hero, direction, hero.radius + 0.15));
}

export function controlHero(world: World, intent: Intent): void {
  const { run, room, hero } = world;
  countDown(world);
  wearStatuses(world, hero);
  if (hero.hp === 0) return;
  answerPresses(world, intent);
  for (const button of BUTTONS) if (hero.pressed[button] > 0) hero.pressed[button]--;
  if (run.phase !== 'playing') return;
  drift(room, hero);
  const from = indexAt(room, hero);
  if (hero.pose === 'dodge') roll(world);
  else if (hero.pose === 'dig') burrow(world, intent);
  else if (!skipsStep(hero)) onFoot(room, hero, () => stroll(world, intent.move));
  noticeSurroundings(world, hero.pose === 'walk' && indexAt(room, hero) !== from);
  if (run.phase === 'playing' && hero.pose !== 'hurt' && hero.pose !== 'dig') takeDoor(world, intent.move);
}
