import { CREATURES } from '../../content/creatures.ts';
import { scaled, unit, type Vector, veered } from '../../core/vector.ts';
import { paceOf } from '../enemies/modes.ts';
import type { Enemy } from '../entities.ts';
import { walk } from '../space/movement.ts';
import type { World } from '../world.ts';

/** Degrees a step. Slow enough to run round. */
const SHIELD_TURN = 2;

export function face(enemy: Enemy, direction: Vector): void {
  enemy.facing = enemy.guarding ? unit(veered(enemy.facing, direction, SHIELD_TURN)) : direction;
}

/** One step's walk at the enemy's own speed. */
export function stride({ run, room }: World, enemy: Enemy, direction: Vector): void {
  walk(room, enemy, scaled(direction, CREATURES[enemy.kind].speed * paceOf(run, enemy)));
  face(enemy, direction);
  enemy.pose = 'walk';
}
