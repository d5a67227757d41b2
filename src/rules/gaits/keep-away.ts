import { CREATURES } from '../../content/creatures.ts';
import { distance, towards } from '../../core/vector.ts';
import { seesHero } from '../enemies/senses.ts';
import type { Enemy } from '../entities.ts';
import { stepsBetween, wayFrom } from '../space/steering.ts';
import type { World } from '../world.ts';
import { hunt } from './hunt.ts';
import { stride } from './stride.ts';

const TOO_NEAR = 4;
const TOO_FAR = 5.5;

/** One that is ready to attack must come within its range, or it would hang back for ever. */
function standOff({ kind, timer }: Enemy): number {
  if (timer > 0) return TOO_FAR;
  return CREATURES[kind].attacks.reduce((least, { range }) => Math.min(least, range), TOO_FAR);
}

/** Comes into view, and backs off when the hero closes in. It can be cornered. */
export function keepAway(world: World, enemy: Enemy): void {
  const { room, hero } = world;
  if (!seesHero(world, enemy, standOff(enemy))) {
    hunt(world, enemy);
    return;
  }
  // It holds its ground across a chasm, where the hero is near only as the shot flies.
  const retreat =
    distance(enemy, hero) < TOO_NEAR && stepsBetween(room, enemy, hero) < 2 * TOO_NEAR && wayFrom(room, enemy, hero);
  if (retreat) stride(world, enemy, retreat);
  else enemy.facing = towards(enemy, hero);
}
