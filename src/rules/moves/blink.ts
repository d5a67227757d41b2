import type { Point } from '../../core/grid.ts';
import { ahead, towards, turned } from '../../core/vector.ts';
import type { Enemy } from '../entities.ts';
import { circle, type Shape } from '../shapes.ts';
import { canStand, isClear } from '../space/terrain.ts';
import { emit, type World } from '../world.ts';
import type { Move } from './move.ts';
import { strikeMark } from './swipe.ts';

/** Degrees from where the hero faces, the best first. */
const BEARINGS = [180, 135, -135, 90, -90, 0];

function placeBehind({ room, hero }: World, enemy: Enemy): Point | undefined {
  const places = BEARINGS.map((bearing) => ahead(hero, turned(hero.facing, bearing), enemy.radius + 0.7));
  return places.find((place) => canStand(room, place, enemy.radius) && isClear(room, hero, place));
}

/** Vanishes, takes shape behind the hero and strikes all round. */
export const blink: Move<'blink'> = {
  look: 'strike',
  sweeps: true,
  usable: (world, enemy): boolean => placeBehind(world, enemy) !== undefined,
  mark(world, enemy, attack): Shape[] {
    emit(world, enemy, { type: 'poof' });
    Object.assign(enemy, placeBehind(world, enemy));
    enemy.facing = towards(enemy, world.hero);
    enemy.pose = 'hidden';
    return [circle(enemy, attack.radius)];
  },
  release: strikeMark,
};
