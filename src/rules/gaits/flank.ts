import { pointAt } from '../../core/grid.ts';
import { centreOf, towards, turned } from '../../core/vector.ts';
import { seesHero } from '../enemies/senses.ts';
import type { Enemy } from '../entities.ts';
import { indexAt, isClear } from '../space/terrain.ts';
import type { World } from '../world.ts';
import { hunt } from './hunt.ts';
import { stride } from './stride.ts';

const POUNCING_RANGE = 2;
const PROWLING_RANGE = 2.8;

/** Between attacks it circles the hero, half of a pack each way. */
function prowl(world: World, enemy: Enemy): void {
  stride(world, enemy, turned(towards(enemy, world.hero), enemy.id % 2 === 0 ? 100 : -100));
}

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
  if (enemy.timer > 0 && seesHero(world, enemy, PROWLING_RANGE)) prowl(world, enemy);
  else hunt(world, enemy);
}
