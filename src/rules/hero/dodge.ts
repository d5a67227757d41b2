import { STILL, scaled, type Vector } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import { enemiesIn } from '../combat/areas.ts';
import { weaponHit } from '../combat/weapon-hit.ts';
import { hasPerk } from '../relics.ts';
import { circle } from '../shapes.ts';
import { walk } from '../space/movement.ts';
import { emit, type World } from '../world.ts';

const DODGE = { steps: 12, speed: 14, recovery: 36 };
export const DODGE_LENGTH = (DODGE.steps * DODGE.speed) / STEPS_PER_SECOND;
const RAM_RADIUS = 0.6;

export function startDodge(world: World, direction: Vector): void {
  const { hero } = world;
  hero.facing = direction;
  hero.pose = 'dodge';
  hero.busy = DODGE.steps;
  hero.dodgeCooldown = DODGE.steps + DODGE.recovery;
  hero.push = { ...STILL };
  hero.evaded = false;
  hero.struck = [];
  emit(world, hero, { type: 'dodge', direction });
  world.moments.push({ trigger: 'dodge', at: hero });
}

export function roll(world: World): void {
  const { room, hero } = world;
  walk(room, hero, scaled(hero.facing, DODGE.speed));
  if (!hasPerk(hero, 'ram')) return;
  for (const enemy of enemiesIn(world, circle(hero, RAM_RADIUS))) {
    if (hero.struck.includes(enemy.id)) continue;
    hero.struck.push(enemy.id);
    weaponHit(world, enemy, { from: hero, blockable: false });
  }
}
