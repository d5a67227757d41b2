import { SHOTS } from '../../content/missiles.ts';
import { ahead, centreOf, distance, lengthOf, scaled, towards, unit, veered } from '../../core/vector.ts';
import type { Shot } from '../entities.ts';
import { openChestAt } from '../room/chests.ts';
import { circle, lane } from '../shapes.ts';
import { groundAt, isClear, isSolid } from '../space/terrain.ts';
import { disturb, emit, keepOnly, type World } from '../world.ts';
import { enemiesIn, reachesHero } from './areas.ts';
import { hurtEnemy } from './hurt-enemy.ts';
import { hurtHero } from './hurt-hero.ts';
import { HERO_ID } from './sources.ts';
import { weaponHit } from './weapon-hit.ts';

const LOB_HEIGHT = 1.8;
const RETURN_SPEED = 0.3;
/** Degrees a step. */
const SEEKING_TURN = 2;

// Each of these says whether the shot flies on.

function passWalls(world: World, shot: Shot): boolean {
  // The whole step is tried first, or a shot would catch on a corner that its line clears.
  const next = ahead(shot, shot.velocity, 1);
  if (isClear(world.room, shot, next)) {
    Object.assign(shot, next);
    return true;
  }
  for (const axis of ['x', 'y'] as const) {
    shot[axis] += shot.velocity[axis];
    if (!isSolid(world.room, Math.floor(shot.x), Math.floor(shot.y))) continue;
    if (shot.source.owner === HERO_ID) openChestAt(world, shot);
    shot[axis] -= shot.velocity[axis];
    if (shot.bounces === 0) return false;
    shot.bounces--;
    shot.velocity[axis] = 0 - shot.velocity[axis];
    emit(world, shot, { type: 'bounced', kind: shot.kind });
  }
  return true;
}

/** A prop stops any shot, and is struck by it. */
function passProps(world: World, shot: Shot): boolean {
  const ground = groundAt(world.room, shot);
  if (SHOTS[shot.kind].hot && ground.heated !== undefined) disturb(world, 'heat', circle(shot, 0));
  if (!ground.solid) return true;
  disturb(world, 'blow', lane(centreOf(shot), unit(shot.velocity), { length: 0, width: 0 }));
  return false;
}

function passBodies(world: World, shot: Shot): boolean {
  const { source } = shot;
  const area = circle(shot, shot.radius);
  const from = ahead(shot, shot.velocity, -8);
  if (source.owner !== HERO_ID && reachesHero(world, area) && hurtHero(world, source, from)) return false;
  for (const enemy of enemiesIn(world, area)) {
    if (enemy.id === source.owner || shot.struck.includes(enemy.id)) continue;
    shot.struck.push(enemy.id);
    if (shot.flight === 'straight') hurtEnemy(world, enemy, { source, from, knockback: 0.3, blockable: true });
    else if (!weaponHit(world, enemy, { from, blockable: true })) shot.duration = shot.age;
    if (!SHOTS[shot.kind].pierces) return false;
  }
  return true;
}

/** A thrown weapon comes home over any wall, so that it is never lost. */
function comeBack(world: World, shot: Shot): boolean {
  shot.velocity = scaled(towards(shot, world.hero), Math.max(RETURN_SPEED, lengthOf(shot.velocity)));
  Object.assign(shot, ahead(shot, shot.velocity, 1));
  return passBodies(world, shot) && distance(shot, world.hero) > shot.radius;
}

function fly(world: World, shot: Shot): boolean {
  shot.age++;
  if (shot.flight === 'returning') return comeBack(world, shot);
  if (shot.flight === 'lobbed') {
    const progress = shot.age / shot.duration;
    Object.assign(shot, ahead(shot, shot.velocity, 1));
    shot.height = 4 * LOB_HEIGHT * progress * (1 - progress);
    return progress < 1;
  }
  if (shot.seeks && shot.source.owner !== HERO_ID) {
    shot.velocity = veered(shot.velocity, towards(shot, world.hero), SEEKING_TURN);
  }
  const flying =
    passWalls(world, shot) && passProps(world, shot) && passBodies(world, shot) && shot.age < shot.duration;
  if (flying) return true;
  if (shot.flight === 'thrown') {
    shot.flight = 'returning';
    shot.struck = [];
    return true;
  }
  emit(world, shot, { type: 'shotEnded', kind: shot.kind });
  return false;
}

export function moveShots(world: World): void {
  keepOnly(world.run.shots, (shot) => fly(world, shot));
}
