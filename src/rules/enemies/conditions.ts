import { CREATURES, isBoss } from '../../content/creatures.ts';
import { ELITES } from '../../content/elites.ts';
import { lengthOf, STILL } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import { leaveHazard } from '../combat/hazards.ts';
import { hurtEnemy } from '../combat/hurt-enemy.ts';
import { fromEnemy, fromHero } from '../combat/sources.ts';
import type { Enemy } from '../entities.ts';
import { hasPerk } from '../relics.ts';
import { circle } from '../shapes.ts';
import { drift } from '../space/movement.ts';
import { emit, type World } from '../world.ts';
import { interrupt, stun } from './modes.ts';

const BURN = { every: 30, damage: 2 };
const SLAM = { leastPush: 0.15, damage: 6, stun: 40 };
const TRAIL = { radius: 0.5, walking: 12, dashing: 4 };
const ROAR_STEPS = 45;

function slide(world: World, enemy: Enemy): void {
  const { room, hero } = world;
  if (!drift(room, enemy) || lengthOf(enemy.push) < SLAM.leastPush || !hasPerk(hero, 'slam')) return;
  enemy.push = { ...STILL };
  if (enemy.mode === 'stunned') return;
  hurtEnemy(world, enemy, { source: fromHero(hero, SLAM.damage), from: hero });
  stun(world, enemy, SLAM.stun);
}

function leaveTrail(world: World, enemy: Enemy): void {
  const { trail } = CREATURES[enemy.kind];
  if (!trail || (enemy.pose !== 'walk' && enemy.pose !== 'attack')) return;
  if (world.run.tick % (enemy.pose === 'walk' ? TRAIL.walking : TRAIL.dashing) !== 0) return;
  leaveHazard(world, circle(enemy, TRAIL.radius), { look: trail, source: fromEnemy(world.run, enemy, 1) });
}

/** What happens to a waking enemy whatever it is doing. */
export function passTime(world: World, enemy: Enemy): void {
  const { run, hero } = world;
  if (enemy.mercy > 0) enemy.mercy--;
  if (enemy.poise > 0) enemy.poise--;
  if (enemy.chilled > 0) enemy.chilled--;
  if (enemy.burning > 0 && --enemy.burning % BURN.every === 0) {
    hurtEnemy(world, enemy, { source: fromHero(hero, BURN.damage), from: hero });
  }
  const mends = enemy.elite && ELITES[enemy.elite].mends;
  if (mends && enemy.hp > 0 && run.tick % STEPS_PER_SECOND === 0) {
    enemy.hp = Math.min(enemy.maxHp, enemy.hp + mends);
  }
  if (!enemy.enraged && enemy.hp <= enemy.maxHp / 2 && isBoss(enemy.kind)) {
    enemy.enraged = true;
    interrupt(world, enemy, { mode: 'recover', steps: ROAR_STEPS });
    emit(world, enemy, { type: 'enraged', id: enemy.id });
  }
  slide(world, enemy);
  leaveTrail(world, enemy);
}
