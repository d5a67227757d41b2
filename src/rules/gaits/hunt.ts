import { distance, towards } from '../../core/vector.ts';
import type { Enemy } from '../entities.ts';
import { wayTo } from '../space/steering.ts';
import { isClear } from '../space/terrain.ts';
import type { World } from '../world.ts';
import { face, stride } from './stride.ts';

/** The gap that it leaves between its body and the hero's. */
const ELBOW_ROOM = 0.45;

/** Comes by the shortest way. */
export function hunt(world: World, enemy: Enemy): void {
  const { room, hero } = world;
  const close = distance(enemy, hero) < enemy.radius + hero.radius + ELBOW_ROOM && isClear(room, enemy, hero);
  if (close) face(enemy, towards(enemy, hero));
  else stride(world, enemy, wayTo(room, enemy, hero));
}
