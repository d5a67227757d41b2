import type { Attack } from '../../content/creatures.ts';
import { reachesHero, strikeAll } from '../combat/areas.ts';
import { hurtHero } from '../combat/hurt-hero.ts';
import { fromEnemy } from '../combat/sources.ts';
import type { Enemy } from '../entities.ts';
import { arc, circle, type Shape } from '../shapes.ts';
import type { World } from '../world.ts';
import { disturb } from '../world.ts';
import { FOLLOW_THROUGH, type Move } from './move.ts';

export function strikeMark(
  world: World,
  enemy: Enemy,
  { attack, shapes }: { attack: Attack; shapes: Shape[] },
): number {
  const source = fromEnemy(world.run, enemy, attack);
  if (attack.tramples) strikeAll(world, shapes[0], source);
  else if (reachesHero(world, shapes[0])) hurtHero(world, source, enemy);
  disturb(world, 'blow', shapes[0]);
  return FOLLOW_THROUGH;
}

/** A blow in front, or all round. */
export const swipe: Move<'swipe'> = {
  look: 'strike',
  aimed: true,
  sweeps: true,
  mark: (_, enemy, attack): Shape[] => [
    attack.degrees < 360 ? arc(enemy, enemy.facing, attack) : circle(enemy, attack.radius),
  ],
  release: strikeMark,
};
