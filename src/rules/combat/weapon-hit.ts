import { WEAPONS } from '../../content/weapons.ts';
import type { Point } from '../../core/grid.ts';
import type { Enemy } from '../entities.ts';
import { addCharge } from '../room/pickups.ts';
import { statOf } from '../stats.ts';
import type { World } from '../world.ts';
import { hurtEnemy } from './hurt-enemy.ts';
import { fromHero } from './sources.ts';

/** 50 ms. */
const HIT_STOP = 3;
/** Attacks that land for this long earn a dig charge, whatever the weapon and however many they hit. */
const STEPS_PER_CHARGE = 160;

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
  const { damage, knockback, cooldown } = WEAPONS[hero.weapon];
  if (!hurtEnemy(world, enemy, { source: fromHero(hero, damage), from, knockback, blockable })) return false;
  if (hero.earning) addCharge(hero, (cooldown / STEPS_PER_CHARGE) * statOf(hero, 'recharge'));
  hero.earning = false;
  run.hitStop = Math.max(run.hitStop, HIT_STOP);
  world.moments.push({ trigger: 'hit', at: enemy, enemy });
  return true;
}
