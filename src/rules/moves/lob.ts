import type { Point } from '../../core/grid.ts';
import { drawFrom } from '../../core/random.ts';
import { ahead, distance, fan, towards, turned, type Vector } from '../../core/vector.ts';
import { lobAt } from '../combat/impacts.ts';
import { fromEnemy } from '../combat/sources.ts';
import type { Shape } from '../shapes.ts';
import { rayLength } from '../space/terrain.ts';
import type { RoomState } from '../state.ts';
import { FOLLOW_THROUGH, type Move } from './move.ts';

/** How far the rest of a shower lands from the first, in blast radii. */
const SCATTER = 2.1;

/** As far as a throw gets before a wall stops it. */
function landing(room: RoomState, from: Point, ray: { direction: Vector; limit: number }): Point {
  return ahead(from, ray.direction, Math.max(0, rayLength(room, from, ray) - 0.1));
}

/** Throws at where the hero stands, and any more round that. The marks appear with the throw and last for its fuse. */
export const lob: Move<'lob'> = {
  look: 'blast',
  mark: (): Shape[] => [],
  release(world, enemy, { attack }): number {
    const { run, room, hero } = world;
    const { radius, count } = attack;
    enemy.facing = towards(enemy, hero);
    const first = landing(room, enemy, {
      direction: enemy.facing,
      limit: Math.min(distance(enemy, hero), attack.range),
    });
    const around = fan(turned(enemy.facing, drawFrom(run.random.combat)() * 360), count - 1, 360 / (count - 1));
    const rest = around.map((direction) => landing(room, first, { direction, limit: radius * SCATTER }));
    const source = fromEnemy(run, enemy, attack);
    for (const at of [first, ...rest]) lobAt(world, enemy, { ...attack, at, source });
    return FOLLOW_THROUGH;
  },
};
