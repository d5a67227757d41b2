import { fan, towards, turned, veered } from '../../core/vector.ts';
import { launch } from '../combat/launch.ts';
import { fromEnemy } from '../combat/sources.ts';
import { lane, type Shape } from '../shapes.ts';
import { rayLength } from '../space/terrain.ts';
import type { Move } from './move.ts';

const RANGE = 7;
/** A spread shows only where it starts, or its lines would hide the floor. */
const SPREAD_MARK = 3;
const VOLLEY_STEPS = 16;
/** The most degrees by which one volley follows the hero from the last. */
const FOLLOWING = 35;

/** One shot or a spread, in one volley or several that turn as they go. */
export const shoot: Move<'shoot'> = {
  look: 'aim',
  aimed: true,
  mark({ room }, enemy, { count, gap }): Shape[] {
    const limit = count > 1 ? SPREAD_MARK : RANGE;
    return fan(enemy.facing, count, gap).map((direction) =>
      lane(enemy, direction, { length: rayLength(room, enemy, { direction, limit }), width: 0.3 }),
    );
  },
  release: (_world, _enemy, { attack }): number => (attack.volleys ?? 1) * VOLLEY_STEPS,
  carryOn(world, enemy, { shot, speed, count, gap, damage, twist = 0, follows, seeks }): void {
    if ((enemy.timer + 1) % VOLLEY_STEPS !== 0) return;
    const source = fromEnemy(world.run, enemy, { damage });
    for (const direction of fan(enemy.facing, count, gap))
      launch(world, enemy, { kind: shot, direction, speed, range: RANGE, source, seeks });
    enemy.facing = follows ? veered(enemy.facing, towards(enemy, world.hero), FOLLOWING) : turned(enemy.facing, twist);
  },
};
