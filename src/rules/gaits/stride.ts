import { CREATURES, isBoss } from '../../content/creatures.ts';
import { scaled, unit, type Vector, veered } from '../../core/vector.ts';
import { paceOf } from '../enemies/modes.ts';
import type { Enemy } from '../entities.ts';
import { circle } from '../shapes.ts';
import { tread, warily } from '../space/footing.ts';
import type { World } from '../world.ts';
import { disturb } from '../world.ts';

/** Degrees a step. Slow enough to run round. */
const SHIELD_TURN = 2;

export function face(enemy: Enemy, direction: Vector): void {
  enemy.facing = enemy.guarding ? unit(veered(enemy.facing, direction, SHIELD_TURN)) : direction;
}

/** One step's walk at the enemy's own speed. */
export function stride(world: World, enemy: Enemy, direction: Vector): void {
  const { run, room } = world;
  warily(room, enemy, () => tread(room, enemy, scaled(direction, CREATURES[enemy.kind].speed * paceOf(run, enemy))));
  if (isBoss(enemy.kind) && room.props.length > 0) disturb(world, 'blow', circle(enemy, enemy.radius * Math.SQRT2));
  face(enemy, direction);
  enemy.pose = 'walk';
}
