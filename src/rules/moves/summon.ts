import type { Attack } from '../../content/creatures.ts';
import { ahead, fan } from '../../core/vector.ts';
import { wake } from '../enemies/senses.ts';
import { spawnEnemy } from '../enemies/spawn.ts';
import type { Enemy } from '../entities.ts';
import { circle, type Shape } from '../shapes.ts';
import { canStand, isClear } from '../space/terrain.ts';
import { emit, type World } from '../world.ts';
import { FOLLOW_THROUGH, type Move } from './move.ts';

const SPACE = 0.45;

function freePlaces({ room }: World, enemy: Enemy, { count, most }: Attack<'summon'>): Shape[] {
  const serving = room.enemies.filter(({ summoner }) => summoner === enemy.id).length;
  if (serving + count > most) return [];
  return fan(enemy.facing, 6, 60)
    .map((direction) => circle(ahead(enemy, direction, enemy.radius + 0.8), SPACE))
    .filter((place) => canStand(room, place, SPACE) && isClear(room, enemy, place))
    .slice(0, count);
}

/** Calls up servants, who last only as long as it does. */
export const summon: Move<'summon'> = {
  look: 'summon',
  usable: (world, enemy, attack): boolean => freePlaces(world, enemy, attack).length > 0,
  mark: freePlaces,
  release(world, enemy, { attack, shapes }): number {
    for (const at of shapes) {
      emit(world, at, { type: 'poof' });
      wake(world, spawnEnemy(world.run, world.room, { kind: attack.kind, at, summoner: enemy.id }));
    }
    return FOLLOW_THROUGH;
  },
};
