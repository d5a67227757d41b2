import { STATUSES, type StatusKind } from '../../content/statuses.ts';
import type { Actor, Enemy, Hero, Source, Status } from '../entities.ts';
import { circle } from '../shapes.ts';
import { isAloft } from '../space/footing.ts';
import { disturb, keepOnly, type World } from '../world.ts';
import { hurtEnemy } from './hurt-enemy.ts';
import { hurtHero } from './hurt-hero.ts';
import { mightOf } from './sources.ts';

/** How often, and how far round an actor, a status reaches the ground. */
const SPREADS = { every: 6, heat: 0.3, frost: 1.2 };

function statusOf({ statuses }: Actor, kind: StatusKind): Status | undefined {
  return statuses.find((status) => status.kind === kind);
}

export function afflict(
  actor: Actor,
  { status: kind, steps }: { status: StatusKind; steps: number },
  source: Source,
): void {
  if (actor.statuses.some((other) => STATUSES[other.kind].douses === kind)) return;
  keepOnly(actor.statuses, (other) => other.kind !== STATUSES[kind].douses);
  const held = statusOf(actor, kind);
  if (!held) actor.statuses.push({ kind, left: steps, source });
  // Adding whole spells keeps the beat of one that hurts already.
  else if (held.left < steps) Object.assign(held, { left: STATUSES[kind].hurts ? held.left + steps : steps, source });
}

export function skipsStep({ statuses }: Actor): boolean {
  return statuses.some(({ kind, left }) => left % (STATUSES[kind].skipsEvery ?? 1) === 1);
}

/** Rolling or going under puts out whatever would wound the hero. */
export function smother({ statuses }: Hero): void {
  keepOnly(statuses, ({ kind }) => !STATUSES[kind].wounds);
}

export function wearStatuses(world: World, actor: Hero | Enemy): void {
  keepOnly(actor.statuses, (status) => {
    const { hurts, wounds, spreads } = STATUSES[status.kind];
    const { source } = status;
    status.left--;
    if (spreads && status.left % SPREADS.every === 0 && !isAloft(actor))
      disturb(world, spreads, circle(actor, SPREADS[spreads]));
    if (!('mode' in actor)) {
      if (wounds && status.left <= 0) hurtHero(world, { ...source, damage: wounds }, actor);
    } else if (hurts && status.left % hurts.every === 0) {
      hurtEnemy(world, actor, { source, from: world.hero, damage: hurts.damage * mightOf(world.run, source) });
    }
    return status.left > 0;
  });
}
