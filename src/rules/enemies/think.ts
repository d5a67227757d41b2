import type { Attack } from '../../content/creatures.ts';
import { CREATURES, isBoss } from '../../content/creatures.ts';
import { dot, towards } from '../../core/vector.ts';
import { skipsStep } from '../combat/statuses.ts';
import { attackersAtOnce } from '../difficulty.ts';
import type { Enemy } from '../entities.ts';
import { GAITS } from '../gaits/gaits.ts';
import { stride } from '../gaits/stride.ts';
import { moveOf } from '../moves/moves.ts';
import { groundUnder, onFoot } from '../space/footing.ts';
import { wayAshore } from '../space/steering.ts';
import type { World } from '../world.ts';
import { passTime } from './conditions.ts';
import { paceOf, setMode } from './modes.ts';
import { doze, seesHero } from './senses.ts';
import { holdWindup, windUp } from './windup.ts';

// Every enemy and boss goes round one cycle: chase → windup → attack → recover → chase.

/** A shield bearer turns slowly, and attacks only what is in front of it. */
const FRONT_COSINE = 0.8;
/** The least time between the starts of two wind-ups. */
const LULL_STEPS = 8;

/** A squad takes turns, so that there is always a way out. A boss waits for nobody. */
function isTurnOf({ run, room }: World, enemy: Enemy): boolean {
  if (isBoss(enemy.kind)) return true;
  if (run.lull > 0) return false;
  const attacking = room.enemies.filter(({ mode }) => mode === 'windup' || mode === 'attack');
  return attacking.length < attackersAtOnce(run.depth);
}

function canUse(world: World, enemy: Enemy, attack: Attack): boolean {
  if ((world.hero.pose === 'dig' && !attack.deep) || world.run.depth < (attack.fromFloor ?? 1)) return false;
  if (enemy.phase < (attack.phase ?? 0) || !seesHero(world, enemy, attack.range)) return false;
  if (enemy.guarding && dot(enemy.facing, towards(enemy, world.hero)) < FRONT_COSINE) return false;
  return moveOf(attack).usable?.(world, enemy, attack) ?? true;
}

function chase(world: World, enemy: Enemy): void {
  const { attacks, gait } = CREATURES[enemy.kind];
  for (let turn = 1; turn <= attacks.length && enemy.timer === 0; turn++) {
    const index = (enemy.attack + turn) % attacks.length;
    if (!canUse(world, enemy, attacks[index])) continue;
    if (!isTurnOf(world, enemy)) break;
    enemy.attack = index;
    world.run.lull = LULL_STEPS;
    windUp(world, enemy, attacks[index]);
    return;
  }
  enemy.pose = 'idle';
  // No path leads from the middle of a pool of lava.
  if (groundUnder(world.room, enemy).deadly) stride(world, enemy, wayAshore(world.room, enemy));
  else GAITS[gait](world, enemy);
}

function act(world: World, enemy: Enemy): void {
  if (enemy.timer > 0) enemy.timer--;
  const { attacks } = CREATURES[enemy.kind];
  const attack = attacks[Math.max(enemy.attack, 0)];
  if (enemy.mode === 'chase') chase(world, enemy);
  else if (enemy.mode === 'windup') holdWindup(world, enemy, attack);
  else if (enemy.mode === 'attack') {
    moveOf(attack).carryOn?.(world, enemy, attack);
    if (enemy.mode === 'attack' && enemy.timer === 0) setMode(enemy, 'recover', attack.recover);
  } else if (enemy.timer === 0) {
    // One that was staggered strikes back at once, so that hitting first does not win every fight.
    setMode(enemy, 'chase', enemy.poise > 0 ? 0 : Math.round(attack.cooldown / paceOf(world.run, enemy)));
  }
}

export function moveEnemies(world: World): void {
  if (world.run.lull > 0) world.run.lull--;
  for (const enemy of world.room.enemies) {
    if (enemy.mode === 'asleep') doze(world, enemy);
    else if (enemy.hp > 0) {
      passTime(world, enemy);
      if (!skipsStep(enemy)) onFoot(world.room, enemy, () => act(world, enemy));
    }
  }
}
