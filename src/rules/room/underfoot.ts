import { isBoss } from '../../content/creatures.ts';
import { HEROES } from '../../content/heroes.ts';
import { ahead, centreOf, STILL, towards } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import { ARMING_STEPS, scald } from '../combat/hazards.ts';
import { canBeHit, hurtEnemy } from '../combat/hurt-enemy.ts';
import { hurtHero } from '../combat/hurt-hero.ts';
import { fromTower } from '../combat/sources.ts';
import { afflict } from '../combat/statuses.ts';
import type { Enemy } from '../entities.ts';
import { groundUnder } from '../space/footing.ts';
import { groundAt, indexAt, nearestFit } from '../space/terrain.ts';
import { statOf } from '../stats.ts';
import type { World } from '../world.ts';
import { emit } from '../world.ts';

// What the ground does to those who stand on it.

/** How wide a gap a dodge crosses, in tiles: one, even on the slant. */
const LEAP = 1.6;
const FALL_DAMAGE = 1;

function plunge(world: World): void {
  const { run, hero } = world;
  emit(world, hero, { type: 'fell', id: hero.id, kind: null });
  Object.assign(hero, { pose: 'idle', mercy: 0, grace: 0, airborne: 0 });
  hurtHero(world, { ...fromTower(run, 'chasm'), damage: FALL_DAMAGE }, hero);
  const back = nearestFit(world.room, { ...hero.footing, radius: hero.radius });
  Object.assign(hero, { ...back, push: { ...STILL }, glide: { ...STILL } });
}

/** Fresh fire or lava is seen for 400 ms before it can hurt the hero. */
function isFresh({ room, hero }: World): boolean {
  return room.fading.some(({ tile, age }) => tile === indexAt(room, hero) && age < ARMING_STEPS);
}

function heroFeels(world: World): void {
  const { run, room, hero } = world;
  const { swallows, scorches, afflicts, deadly } = groundAt(room, hero);
  hero.airborne = swallows ? hero.airborne + 1 : 0;
  const leapt = (hero.airborne * HEROES[hero.kind].dodge.speed) / STEPS_PER_SECOND;
  if (!deadly && indexAt(room, hero) !== indexAt(room, hero.footing)) hero.footing = centreOf(hero);
  if (swallows && (hero.pose !== 'dodge' || leapt > LEAP)) plunge(world);
  if (hero.pose === 'dodge' || hero.pose === 'dig') return;
  if (scorches && (isFresh(world) || statOf(hero, 'tenderness') === 0)) return;
  if (scorches) hurtHero(world, fromTower(run, scorches), ahead(hero, towards(hero.footing, hero), 1));
  if (afflicts) afflict(hero, afflicts, fromTower(run, scorches ?? 'hero'));
}

function enemyFeels(world: World, enemy: Enemy): void {
  const { run, room } = world;
  const { swallows, scorches, afflicts } = groundUnder(room, enemy);
  if (swallows && !isBoss(enemy.kind)) {
    emit(world, enemy, { type: 'fell', id: enemy.id, kind: enemy.kind });
    hurtEnemy(world, enemy, { source: fromTower(run, 'chasm'), from: enemy });
  }
  if (!afflicts) return;
  const source = fromTower(run, scorches ?? 'hero');
  if (!scorches || scald(world, enemy, { source, kind: 'fire', from: enemy })) afflict(enemy, afflicts, source);
}

export function feelGround(world: World): void {
  if (world.hero.hp > 0) heroFeels(world);
  for (const enemy of world.room.enemies) if (canBeHit(enemy)) enemyFeels(world, enemy);
}
