import { CREATURES } from '../../content/creatures.ts';
import { dot, scaled, sideways, turned, unit, type Vector } from '../../core/vector.ts';
import { paceOf } from '../enemies/modes.ts';
import type { Enemy } from '../entities.ts';
import { walk } from '../space/movement.ts';
import type { World } from '../world.ts';

/** Degrees a step. Slow enough to run round. */
const SHIELD_TURN = 2;
const SHIELD_TURN_COSINE = turned({ x: 1, y: 0 }, SHIELD_TURN).x;

export function face(enemy: Enemy, direction: Vector): void {
  const { facing } = enemy;
  if (!enemy.guarding || dot(facing, direction) >= SHIELD_TURN_COSINE) enemy.facing = direction;
  else enemy.facing = unit(turned(facing, dot(sideways(facing), direction) < 0 ? -SHIELD_TURN : SHIELD_TURN));
}

/** One step's walk at the enemy's own speed. */
export function stride({ run, room }: World, enemy: Enemy, direction: Vector): void {
  walk(room, enemy, scaled(direction, CREATURES[enemy.kind].speed * paceOf(run, enemy)));
  face(enemy, direction);
  enemy.pose = 'walk';
}
