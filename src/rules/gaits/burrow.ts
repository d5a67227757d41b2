import { pointAt } from '../../core/grid.ts';
import { centreOf, distance, towards } from '../../core/vector.ts';
import type { Enemy } from '../entities.ts';
import { breakWall } from '../room/walls.ts';
import { fieldTo, nextTile } from '../space/paths.ts';
import { groundAt, indexAt, isDiggable } from '../space/terrain.ts';
import type { World } from '../world.ts';
import { stride } from './stride.ts';

const UNDERFOOT = 0.3;

/** Travels underground by the shortest way, rock or no rock, and leaves a tunnel that anyone can use. Hard ground it must cross in the open. */
export function burrow(world: World, enemy: Enemy): void {
  const { room, hero } = world;
  const from = indexAt(room, enemy);
  const next = nextTile(room, fieldTo(room, hero, 'digger'), { from, slope: -1 });
  const step = next === from ? hero : centreOf(pointAt(room, next));
  // A diagonal step goes across first, since tiles that meet only at a corner are no tunnel.
  const across = centreOf({ x: step.x, y: enemy.y });
  const goal = indexAt(room, across) === from ? step : across;
  if (isDiggable(room, goal)) breakWall(world, goal, enemy);
  if (distance(enemy, hero) > UNDERFOOT) stride(world, enemy, towards(enemy, goal));
  if (!groundAt(room, enemy).hard) enemy.pose = 'hidden';
}
