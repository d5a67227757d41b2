import { STATUSES, type StatusKind } from '../../content/statuses.ts';
import type { Actor, Enemy, Source, Status } from '../entities.ts';
import { keepOnly, type World } from '../world.ts';
import { hurtEnemy } from './hurt-enemy.ts';
import { mightOf } from './sources.ts';

export function statusOf({ statuses }: Actor, kind: StatusKind): Status | undefined {
  return statuses.find((status) => status.kind === kind);
}

export function afflict(
  actor: Actor,
  { status: kind, steps }: { status: StatusKind; steps: number },
  source: Source,
): void {
  const held = statusOf(actor, kind);
  if (!held) actor.statuses.push({ kind, left: steps, source });
  // Adding whole spells keeps the beat of one that hurts already.
  else if (held.left < steps) Object.assign(held, { left: STATUSES[kind].hurts ? held.left + steps : steps, source });
}

export function skipsStep({ statuses }: Actor): boolean {
  return statuses.some(({ kind, left }) => left % (STATUSES[kind].skipsEvery ?? 1) === 1);
}

export function wearStatuses(world: World, enemy: Enemy): void {
  keepOnly(enemy.statuses, (status) => {
    const { hurts } = STATUSES[status.kind];
    const { source } = status;
    status.left--;
    if (hurts && status.left % hurts.every === 0) {
      hurtEnemy(world, enemy, { source, from: world.hero, damage: hurts.damage * mightOf(world.hero, source) });
    }
    return status.left > 0;
  });
}
