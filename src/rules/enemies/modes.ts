import type { Phase } from '../../content/creatures.ts';
import { CREATURES, isBoss } from '../../content/creatures.ts';
import { ELITES } from '../../content/elites.ts';
import { paceScale } from '../difficulty.ts';
import type { Enemy, EnemyMode, EnemyPose } from '../entities.ts';
import type { Run } from '../state.ts';
import { emit, keepOnly, type World } from '../world.ts';

const POSES: Readonly<Record<EnemyMode, EnemyPose>> = {
  asleep: 'idle',
  chase: 'idle',
  windup: 'windup',
  attack: 'attack',
  recover: 'idle',
  stunned: 'stunned',
};

export function setMode(enemy: Enemy, mode: EnemyMode, steps: number): void {
  enemy.mode = mode;
  enemy.timer = steps;
  enemy.pose = POSES[mode];
  enemy.guarding = CREATURES[enemy.kind].shielded === true && mode !== 'asleep' && mode !== 'stunned';
}

export function clearMarks({ run }: World, enemy: Enemy): void {
  keepOnly(run.telegraphs, ({ owner }) => owner !== enemy.id);
}

/** Breaks off whatever the enemy was about to do. */
export function interrupt(world: World, enemy: Enemy, { mode, steps }: { mode: EnemyMode; steps: number }): void {
  clearMarks(world, enemy);
  setMode(enemy, mode, steps);
}

/** A boss shakes it off in half the time. A longer stun is never cut short. */
export function stun(world: World, enemy: Enemy, steps: number): void {
  const fresh = isBoss(enemy.kind) ? Math.round(steps / 2) : steps;
  const left = enemy.mode === 'stunned' ? enemy.timer : 0;
  interrupt(world, enemy, { mode: 'stunned', steps: Math.max(fresh, left) });
  emit(world, enemy, { type: 'stunned', id: enemy.id });
}

/** The latest phase that has begun, if any has. */
export function phaseOf({ kind, phase }: Enemy): Phase | undefined {
  return phase > 0 ? CREATURES[kind].phases?.[phase - 1] : undefined;
}

export function paceOf(run: Run, enemy: Enemy): number {
  return paceScale(run.depth) * (enemy.elite ? ELITES[enemy.elite].pace : 1) * (phaseOf(enemy)?.pace ?? 1);
}
