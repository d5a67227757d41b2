import { CREATURES } from '../../content/creatures.ts';
import { ELITES } from '../../content/elites.ts';
import { lengthOf, STILL, unit } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import { leaveHazard } from '../combat/hazards.ts';
import { hurtEnemy } from '../combat/hurt-enemy.ts';
import { fromEnemy, fromHero } from '../combat/sources.ts';
import { wearStatuses } from '../combat/statuses.ts';
import type { Enemy } from '../entities.ts';
import { crashInto } from '../room/walls.ts';
import { circle } from '../shapes.ts';
import { drift } from '../space/movement.ts';
import { statOf } from '../stats.ts';
import { emit, type World } from '../world.ts';
import { interrupt, stun } from './modes.ts';

const LEAST_SLAM = 0.15;
const TRAIL = { radius: 0.5, walking: 12, dashing: 4 };
const ROAR_STEPS = 45;

function slide(world: World, enemy: Enemy): void {
  const { room, hero } = world;
  if (!drift(room, enemy) || lengthOf(enemy.push) < LEAST_SLAM) return;
  crashInto(world, enemy, unit(enemy.push));
  if (statOf(hero, 'slam') === 0) return;
  enemy.push = { ...STILL };
  if (enemy.mode === 'stunned') return;
  hurtEnemy(world, enemy, { source: fromHero(hero, statOf(hero, 'slam')), from: hero });
  stun(world, enemy, statOf(hero, 'slamStun'));
}

function leaveTrail(world: World, enemy: Enemy): void {
  const { trail } = CREATURES[enemy.kind];
  if (!trail || (enemy.pose !== 'walk' && enemy.pose !== 'attack')) return;
  if (world.run.tick % (enemy.pose === 'walk' ? TRAIL.walking : TRAIL.dashing) !== 0) return;
  leaveHazard(world, circle(enemy, TRAIL.radius), { kind: trail, source: fromEnemy(world.run, enemy, { damage: 1 }) });
}

/** What happens to a waking enemy whatever it is doing. */
export function passTime(world: World, enemy: Enemy): void {
  const { run } = world;
  if (enemy.mercy > 0) enemy.mercy--;
  if (enemy.poise > 0) enemy.poise--;
  wearStatuses(world, enemy);
  const mends = enemy.elite && ELITES[enemy.elite].mends;
  if (mends && enemy.hp > 0 && run.tick % STEPS_PER_SECOND === 0) {
    enemy.hp = Math.min(enemy.maxHp, enemy.hp + mends);
  }
  const next = CREATURES[enemy.kind].phases?.[enemy.phase];
  if (next && enemy.hp <= enemy.maxHp * next.below) {
    enemy.phase++;
    interrupt(world, enemy, { mode: 'recover', steps: ROAR_STEPS });
    emit(world, enemy, { type: 'phaseBegan', id: enemy.id });
  }
  slide(world, enemy);
  leaveTrail(world, enemy);
}
