import type { Attack } from '../../content/creatures.ts';
import { ahead, distance, scaled, towards } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import { enemiesIn, reachesHero } from '../combat/areas.ts';
import { hurtEnemy } from '../combat/hurt-enemy.ts';
import { hurtHero } from '../combat/hurt-hero.ts';
import { fromEnemy, HERO_ID } from '../combat/sources.ts';
import { stun } from '../enemies/modes.ts';
import type { Enemy } from '../entities.ts';
import { crumble } from '../room/walls.ts';
import { circle, lane, type Shape } from '../shapes.ts';
import { shift } from '../space/movement.ts';
import { runLength } from '../space/terrain.ts';
import type { World } from '../world.ts';
import type { Move } from './move.ts';

const CRASH_STUN = 130;

function runOver(world: World, enemy: Enemy, attack: Attack<'dash'>): void {
  const body = circle(enemy, enemy.radius);
  const source = fromEnemy(world.run, enemy, attack.damage);
  if (!enemy.struck.includes(HERO_ID) && reachesHero(world, body)) {
    // Once dodged, the same charge cannot catch the hero again.
    enemy.struck.push(HERO_ID);
    hurtHero(world, source, enemy);
  }
  if (!attack.tramples) return;
  for (const other of enemiesIn(world, body)) {
    if (other === enemy || enemy.struck.includes(other.id)) continue;
    enemy.struck.push(other.id);
    hurtEnemy(world, other, { source, from: enemy, knockback: 1 });
  }
}

/** A straight run along a marked lane: a bite, a swoop or a charge. */
export const dash: Move<'dash'> = {
  look: 'strike',
  aimed: true,
  usable({ room, hero }, enemy): boolean {
    const limit = distance(enemy, hero) - enemy.radius - hero.radius;
    return runLength(room, enemy, { direction: towards(enemy, hero), limit }) >= limit;
  },
  mark({ room }, enemy, attack): Shape[] {
    const length = runLength(room, enemy, { direction: enemy.facing, limit: attack.length }) + enemy.radius;
    return [lane(enemy, enemy.facing, { length, width: 2 * enemy.radius })];
  },
  release: (_world, _enemy, { attack }): number => Math.round((attack.length / attack.speed) * STEPS_PER_SECOND),
  carryOn(world, enemy, attack): void {
    const free = shift(world.room, enemy, scaled(enemy.facing, attack.speed / STEPS_PER_SECOND));
    runOver(world, enemy, attack);
    if (free) return;
    enemy.timer = 0;
    if (attack.wall === 'breaks') crumble(world, circle(ahead(enemy, enemy.facing, 0.6), 2 * enemy.radius));
    if (attack.wall) stun(world, enemy, CRASH_STUN);
  },
};
