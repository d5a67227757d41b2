import { CREATURES } from '../../content/creatures.ts';
import type { HazardKind } from '../../content/missiles.ts';
import { HAZARDS } from '../../content/missiles.ts';
import { distance } from '../../core/vector.ts';
import type { Enemy, Source } from '../entities.ts';
import type { Circle } from '../shapes.ts';
import { isClear } from '../space/terrain.ts';
import { newId } from '../state.ts';
import { statOf } from '../stats.ts';
import { keepOnly, type World } from '../world.ts';
import { enemiesIn } from './areas.ts';
import { hurtEnemy } from './hurt-enemy.ts';
import { hurtHero } from './hurt-hero.ts';
import { HERO_ID } from './sources.ts';

/** A hazard is seen for 400 ms before it can hurt the hero. */
const ARMING_STEPS = 24;
const ENEMY_MERCY = 40;
/** Ground is checked only this often, since a fight can leave dozens of patches. */
const CHECK_EVERY = 3;

export function leaveHazard(
  { run }: World,
  shape: Circle,
  { kind, source }: { kind: HazardKind; source: Source },
): void {
  run.hazards.push({ id: newId(run), kind, shape, age: 0, duration: HAZARDS[kind].lasts, source });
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
    if (enemy.mercy > 0 || (enemy.mode === 'asleep' && !friendly)) continue;
    if (distance(area, enemy) > area.radius + enemy.radius / 2) continue;
    const { flies, immune } = CREATURES[enemy.kind];
    if (flies || (kind && immune === kind) || !hurtEnemy(world, enemy, { source, from: area })) continue;
    enemy.mercy = ENEMY_MERCY;
    hurt.push(enemy);
  }
  return hurt;
}

export function ageHazards(world: World): void {
  keepOnly(world.run.hazards, (hazard) => {
    const armed = hazard.age >= ARMING_STEPS || hazard.source.owner === HERO_ID;
    if (armed && hazard.age % CHECK_EVERY === 0) harmFeet(world, hazard.shape, hazard);
    return ++hazard.age < hazard.duration;
  });
}
