import { CREATURES } from '../../content/creatures.ts';
import type { HazardKind } from '../../content/missiles.ts';
import { HAZARDS } from '../../content/missiles.ts';
import type { Point } from '../../core/grid.ts';
import type { Vector } from '../../core/vector.ts';
import { ahead, distance, STILL } from '../../core/vector.ts';
import type { Enemy, Hazard, Source } from '../entities.ts';
import type { Circle } from '../shapes.ts';
import { circle } from '../shapes.ts';
import { fits, groundAt, isClear } from '../space/terrain.ts';
import { newId } from '../state.ts';
import { statOf } from '../stats.ts';
import { disturb, keepOnly, type World } from '../world.ts';
import { enemiesIn } from './areas.ts';
import { hurtEnemy } from './hurt-enemy.ts';
import { hurtHero } from './hurt-hero.ts';
import { HERO_ID } from './sources.ts';

/** A hazard is seen for 400 ms before it can hurt the hero. */
export const ARMING_STEPS = 24;
const ENEMY_MERCY = 40;
/** Ground is checked only this often, since a fight can leave dozens of patches. */
const CHECK_EVERY = 3;

export function leaveHazard(
  { run }: World,
  shape: Circle,
  { kind, source, drift = STILL }: { kind: HazardKind; source: Source; drift?: Vector },
): void {
  run.hazards.push({ id: newId(run), kind, shape, drift: { ...drift }, age: 0, duration: HAZARDS[kind].lasts, source });
}

/** Ground hurts an enemy only so often, and spares those who are at home in it. Says whether it did. */
export function scald(
  world: World,
  enemy: Enemy,
  { source, kind, from }: { source: Source; kind?: HazardKind; from: Point },
): boolean {
  const { flies, immune } = CREATURES[enemy.kind];
  if (enemy.mercy > 0 || flies || (kind && immune === kind) || !hurtEnemy(world, enemy, { source, from })) return false;
  enemy.mercy = ENEMY_MERCY;
  return true;
}

/** Hurts whoever stands in an area, and returns the enemies that it hurt. */
export function harmFeet(world: World, area: Circle, { source, kind }: { source: Source; kind?: HazardKind }): Enemy[] {
  const { room, hero } = world;
  const friendly = source.owner === HERO_ID;
  if (!friendly && distance(area, hero) < area.radius && isClear(room, area, hero) && statOf(hero, 'tenderness') > 0) {
    hurtHero(world, source, area);
  }
  const hurt: Enemy[] = [];
  for (const enemy of enemiesIn(world, area)) {
    // Sleepers are spared, or a room would clear itself before the hero came near.
    if (enemy.mode === 'asleep' && !friendly) continue;
    if (distance(area, enemy) > area.radius + enemy.radius / 2) continue;
    if (scald(world, enemy, { source, kind, from: area })) hurt.push(enemy);
  }
  return hurt;
}

function waft(world: World, { shape, drift }: Hazard): void {
  const next = ahead(shape, drift, CHECK_EVERY);
  if (fits(world.room, next, 0.3)) Object.assign(shape, next);
  if (groundAt(world.room, shape).scorches) disturb(world, 'heat', circle(shape, 0));
}

export function ageHazards(world: World): void {
  keepOnly(world.run.hazards, (hazard) => {
    const { hot, explodes } = HAZARDS[hazard.kind];
    if (hot && groundAt(world.room, hazard.shape).conducts) return false;
    if (hazard.age % CHECK_EVERY === 0) {
      if (explodes) waft(world, hazard);
      else if (hazard.age >= ARMING_STEPS || hazard.source.owner === HERO_ID) harmFeet(world, hazard.shape, hazard);
    }
    if (hot && hazard.age % ARMING_STEPS === 0) disturb(world, 'heat', hazard.shape);
    return ++hazard.age < hazard.duration;
  });
}
