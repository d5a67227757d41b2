import { CREATURES } from '../../content/creatures.ts';
import type { HazardLook } from '../../content/looks.ts';
import { distance } from '../../core/vector.ts';
import type { Enemy, Source } from '../entities.ts';
import { hasPerk } from '../relics.ts';
import type { Circle } from '../shapes.ts';
import { isClear } from '../space/terrain.ts';
import { newId } from '../state.ts';
import { keepOnly, type World } from '../world.ts';
import { enemiesIn } from './areas.ts';
import { hurtEnemy } from './hurt-enemy.ts';
import { hurtHero } from './hurt-hero.ts';
import { HERO_ID } from './sources.ts';

const LIFETIMES: Readonly<Record<HazardLook, number>> = { spores: 190, fire: 150, cinders: 180 };
/** A hazard is seen for 400 ms before it can hurt the hero. */
const ARMING_STEPS = 24;
const ENEMY_MERCY = 40;
/** Ground is checked only this often, since a fight can leave dozens of patches. */
const CHECK_EVERY = 3;

export function leaveHazard(
  { run }: World,
  shape: Circle,
  { look, source }: { look: HazardLook; source: Source },
): void {
  run.hazards.push({ id: newId(run), look, shape, age: 0, duration: LIFETIMES[look], source });
}

/** Hurts whoever stands in an area, and returns the enemies that it hurt. */
export function harmFeet(world: World, area: Circle, { source, look }: { source: Source; look?: HazardLook }): Enemy[] {
  const { room, hero } = world;
  const friendly = source.owner === HERO_ID;
  if (!friendly && distance(area, hero) < area.radius && isClear(room, area, hero) && !hasPerk(hero, 'sureFooted')) {
    hurtHero(world, source, area);
  }
  const hurt: Enemy[] = [];
  for (const enemy of enemiesIn(world, area)) {
    // Sleepers are spared, or a room would clear itself before the hero came near.
    if (enemy.mercy > 0 || (enemy.mode === 'asleep' && !friendly)) continue;
    if (distance(area, enemy) > area.radius + enemy.radius / 2) continue;
    const { flies, immune } = CREATURES[enemy.kind];
    if (flies || (look && immune === look) || !hurtEnemy(world, enemy, { source, from: area })) continue;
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
