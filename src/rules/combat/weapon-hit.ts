import { WEAPONS } from '../../content/weapons.ts';
import type { Point } from '../../core/grid.ts';
import type { Enemy } from '../entities.ts';
import type { World } from '../world.ts';
import { hurtEnemy } from './hurt-enemy.ts';
import { fromHero } from './sources.ts';

/** 50 ms. */
const HIT_STOP = 3;

/**
 * A hit with the hero's weapon: the only kind that relics answer, so that they cannot set each other off for ever.
 * Says whether it landed.
 */
export function weaponHit(
  world: World,
  enemy: Enemy,
  { from, blockable }: { from: Point; blockable: boolean },
): boolean {
  const { run, hero } = world;
  const { damage, knockback } = WEAPONS[hero.weapon];
  if (!hurtEnemy(world, enemy, { source: fromHero(hero, damage), from, knockback, blockable })) return false;
  run.hitStop = Math.max(run.hitStop, HIT_STOP);
  world.moments.push({ trigger: 'hit', at: enemy, enemy });
  return true;
}
