import { CREATURES, isBoss } from '../../content/creatures.ts';
import { ELITES } from '../../content/elites.ts';
import { STATUSES } from '../../content/statuses.ts';
import type { Point } from '../../core/grid.ts';
import { dot, scaled, towards } from '../../core/vector.ts';
import { interrupt } from '../enemies/modes.ts';
import { wake } from '../enemies/senses.ts';
import type { Enemy, Source } from '../entities.ts';
import { throwBack } from '../space/footing.ts';
import { statOf } from '../stats.ts';
import { emit, type World } from '../world.ts';
import { damageToEnemies, HERO_ID } from './sources.ts';

export interface Blow {
  source: Source;
  from: Point;
  /** In place of the source's own. */
  damage?: number;
  /** In tiles. Only a blow with knock-back staggers. */
  knockback?: number;
  /** A shield stops it. */
  blockable?: boolean;
}

const STAGGER_STEPS = 14;
/** After a stagger an enemy shrugs off the next ones for a while, so that it cannot be held helpless. */
const POISE_STEPS = 75;
/** A shield covers a little under half of the way round. */
const SHIELD_COSINE = 0.3;

export function isShieldedFrom(enemy: Enemy, from: Point): boolean {
  return enemy.guarding && dot(enemy.facing, towards(enemy, from)) > SHIELD_COSINE;
}

export function canBeHit(enemy: Enemy): boolean {
  return enemy.hp > 0 && enemy.pose !== 'hidden';
}

/** Neither staggered nor thrown. */
export function isSteady({ kind, elite }: Enemy): boolean {
  return isBoss(kind) || (elite !== null && ELITES[elite].steady === true);
}

function weakness({ hero }: World, enemy: Enemy): number {
  if (enemy.mode === 'asleep') return statOf(hero, 'ambush');
  const stunned = enemy.mode === 'stunned';
  const belly = stunned && CREATURES[enemy.kind].softBelly ? 2 : 1;
  const brittle = stunned || enemy.statuses.some(({ kind }) => STATUSES[kind].brittle);
  return brittle ? statOf(hero, 'shatter') * belly : belly;
}

function recoil(world: World, enemy: Enemy, { from, knockback }: Blow): void {
  if (!knockback || isSteady(enemy)) return;
  const { poised } = CREATURES[enemy.kind];
  if (!poised && enemy.poise === 0 && enemy.mode !== 'stunned') {
    enemy.poise = POISE_STEPS;
    interrupt(world, enemy, { mode: 'recover', steps: STAGGER_STEPS });
  }
  // An attack must come from where it was shown.
  if (enemy.mode === 'windup' || enemy.mode === 'attack') return;
  throwBack(world.room, enemy, scaled(towards(from, enemy), poised ? knockback / 2 : knockback));
}

/** Says whether the blow landed. The dead are cleared away at the end of the step. */
export function hurtEnemy(world: World, enemy: Enemy, blow: Blow): boolean {
  if (!canBeHit(enemy)) return false;
  if (blow.blockable && isShieldedFrom(enemy, blow.from)) {
    emit(world, enemy, { type: 'blocked', id: enemy.id });
    return false;
  }
  const factor = blow.source.owner === HERO_ID ? weakness(world, enemy) : 1;
  const dealt = Math.round((blow.damage ?? damageToEnemies(world.run, blow.source)) * factor);
  const lost = Math.min(dealt, enemy.hp);
  const damage = Number.isFinite(dealt) ? dealt : lost;
  enemy.hp -= lost;
  const { id, kind } = enemy;
  emit(world, enemy, {
    type: 'hit',
    id,
    kind,
    damage,
    lost,
    cause: blow.source.cause,
    direction: towards(blow.from, enemy),
    critical: factor > 1,
  });
  wake(world, enemy);
  recoil(world, enemy, blow);
  return true;
}
