import { pointAt } from '../../core/grid.ts';
import { centreOf, towards } from '../../core/vector.ts';
import { seesHero } from '../enemies/senses.ts';
import type { Enemy } from '../entities.ts';
import { indexAt, isClear } from '../space/terrain.ts';
import type { World } from '../world.ts';
import { hunt } from './hunt.ts';
import { stride } from './stride.ts';

const POUNCING_RANGE = 2;

/** Takes the way round that it chose on waking, if it chose one, and hunts from there. */
export function flank(world: World, enemy: Enemy): void {
  const { room } = world;
  const { detour } = enemy;
  if (detour.at(-1) === indexAt(room, enemy)) detour.pop();
  const next = detour.length > 0 && centreOf(pointAt(room, detour[detour.length - 1]));
  if (next && isClear(room, enemy, next) && !seesHero(world, enemy, POUNCING_RANGE)) {
    stride(world, enemy, towards(enemy, next));
    return;
  }
  if (next) enemy.detour = [];
  hunt(world, enemy);
}
