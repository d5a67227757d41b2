import type { BlastLook } from '../../content/missiles.ts';
import type { Enemy, Source } from '../entities.ts';
import { type Body, type Circle, type Shape, touches } from '../shapes.ts';
import { isClear } from '../space/terrain.ts';
import { disturb, emit, type World } from '../world.ts';
import { canBeHit, hurtEnemy } from './hurt-enemy.ts';
import { hurtHero } from './hurt-hero.ts';
import { HERO_ID } from './sources.ts';

/** The hero is hit as a smaller body than it is, so that a near miss is a miss. */
const HERO_CORE = 0.18;

/** No blow goes through a wall. */
export function reaches({ room }: World, shape: Shape, body: Body): boolean {
  return touches(shape, body) && isClear(room, shape, body);
}

export function reachesHero(world: World, shape: Shape): boolean {
  return reaches(world, shape, { x: world.hero.x, y: world.hero.y, radius: HERO_CORE });
}

export function enemiesIn(world: World, shape: Shape): Enemy[] {
  const { x, y } = shape;
  const extent = shape.type === 'lane' ? shape.length + shape.width : shape.radius;
  const found: Enemy[] = [];
  for (const enemy of world.room.enemies) {
    // Every shot and flame asks this in every step, and nearly every enemy is nowhere near.
    const bound = extent + enemy.radius;
    if (Math.abs(enemy.x - x) > bound || Math.abs(enemy.y - y) > bound) continue;
    if (canBeHit(enemy) && reaches(world, shape, enemy)) found.push(enemy);
  }
  return found;
}

/** Hurts everyone in the area but whoever deals the blow. */
export function strikeAll(world: World, shape: Shape, source: Source): void {
  if (source.owner !== HERO_ID && reachesHero(world, shape)) hurtHero(world, source, shape);
  for (const enemy of enemiesIn(world, shape)) {
    if (enemy.id !== source.owner) hurtEnemy(world, enemy, { source, from: shape, knockback: 1 });
  }
}

export function explode(world: World, area: Circle, source: Source, look: BlastLook = 'fire'): void {
  emit(world, area, { type: 'blast', look, radius: area.radius });
  strikeAll(world, area, source);
  disturb(world, look === 'fire' ? 'blast' : 'blow', area);
}
