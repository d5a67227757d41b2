import { ahead, sideways, towards, unit } from '../../core/vector.ts';
import { seesHero } from '../enemies/senses.ts';
import type { Enemy } from '../entities.ts';
import { wayFrom, wayTo } from '../space/steering.ts';
import type { World } from '../world.ts';
import { stride } from './stride.ts';

const WARY_RANGE = 2.4;
const WEAVE_STEPS = 44;
const WEAVE = 1.1;

/** Weaves from side to side, and hangs just out of reach between swoops. */
export function flutter(world: World, enemy: Enemy): void {
  const { run, room, hero } = world;
  const wary = enemy.timer > 0 && seesHero(world, enemy, WARY_RANGE);
  const way = (wary && wayFrom(room, enemy, hero)) || wayTo(room, enemy, hero);
  const phase = ((run.tick + enemy.id * 13) % WEAVE_STEPS) / WEAVE_STEPS;
  stride(world, enemy, unit(ahead(way, sideways(way), WEAVE * (Math.abs(4 * phase - 2) - 1))));
  enemy.facing = towards(enemy, hero);
}
