import { WEAPONS } from '../../content/weapons.ts';
import { distance, dot, lengthOf, nearest, towards, unit, type Vector } from '../../core/vector.ts';
import { enemiesIn } from '../combat/areas.ts';
import { CONCEALED_RANGE } from '../enemies/senses.ts';
import type { Hero } from '../entities.ts';
import { circle } from '../shapes.ts';
import { isConcealed } from '../space/footing.ts';
import { statOf } from '../stats.ts';
import type { World } from '../world.ts';

const AHEAD_COSINE = 0.3;

export function reachOf(hero: Hero): number {
  return WEAPONS[hero.weapon].reach * statOf(hero, 'reach');
}

/**
 * Where an attack goes. Without an aim, that is at the nearest enemy ahead, or else at any within reach,
 * so that a player on the keyboard can fight while backing away.
 */
export function aimOf(world: World, aim: Vector | null): Vector {
  const { hero } = world;
  if (aim && lengthOf(aim) > 0) return unit(aim);
  const inReach = enemiesIn(world, circle(hero, reachOf(hero))).filter(
    (enemy) => !isConcealed(world.room, enemy) || distance(hero, enemy) <= CONCEALED_RANGE,
  );
  const inFront = inReach.filter((enemy) => dot(towards(hero, enemy), hero.facing) > AHEAD_COSINE);
  const target = nearest(hero, inFront) ?? nearest(hero, inReach);
  return target ? towards(hero, target) : hero.facing;
}
