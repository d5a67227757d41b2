import { isBoss } from '../../content/creatures.ts';
import { UNREACHED } from '../../core/flood.ts';
import { ahead, distance, towards } from '../../core/vector.ts';
import { seesHero } from '../enemies/senses.ts';
import type { Enemy } from '../entities.ts';
import { crumble } from '../room/walls.ts';
import { circle } from '../shapes.ts';
import { stepsBetween, wayFrom, wayTo } from '../space/steering.ts';
import { isClear } from '../space/terrain.ts';
import type { World } from '../world.ts';
import { face, stride } from './stride.ts';

/** The gap that it leaves between its body and the hero's. */
const ELBOW_ROOM = 0.45;

/** Steps between two blows of a boss at the rock. */
const BATTERING = 30;

/** With no way to the hero, a boss batters one through the rock, and anyone else backs out of reach. */
function beThwarted(world: World, enemy: Enemy): void {
  const { run, room, hero } = world;
  const way = towards(enemy, hero);
  if (isBoss(enemy.kind)) {
    if (run.tick % BATTERING === 0) crumble(world, circle(ahead(enemy, way, 0.6), 2 * enemy.radius));
    stride(world, enemy, way);
    return;
  }
  const retreat = seesHero(world, enemy, Infinity) && wayFrom(room, enemy, hero, 'flier');
  if (retreat) stride(world, enemy, retreat);
  else face(enemy, way);
}

/** Comes by the shortest way. */
export function hunt(world: World, enemy: Enemy): void {
  const { room, hero } = world;
  const close = distance(enemy, hero) < enemy.radius + hero.radius + ELBOW_ROOM && isClear(room, enemy, hero);
  if (close) face(enemy, towards(enemy, hero));
  else if (stepsBetween(room, enemy, hero) === UNREACHED) beThwarted(world, enemy);
  else stride(world, enemy, wayTo(room, enemy, hero));
}
