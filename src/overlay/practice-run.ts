import { createRun, enterFloor } from '../rules/run.ts';
import type { Run } from '../rules/state.ts';
import { placeHero } from '../rules/travel.ts';
import type { Specimen } from './specimen.ts';

/**
 * A run in the specimen's room, for the hero of `former`, which is left as it is. If only the tuning has changed,
 * the hero stays as near to the same spot as the new walls allow.
 */
export function practiceRun({ floor, index }: Specimen, former: Run | null): Run {
  const run = createRun({ seed: floor.seed, depth: floor.depth, weapon: former?.hero.weapon });
  enterFloor(run, floor);
  const living = former?.phase === 'dead' ? null : former;
  if (living) run.hero = structuredClone(living.hero);
  run.invulnerable = former?.invulnerable ?? false;
  const stays =
    living?.seed === run.seed &&
    living.depth === run.depth &&
    living.room === index &&
    (living.rooms.length === 1) === (run.rooms.length === 1);
  placeHero(run, index, stays ? living.hero : undefined);
  return run;
}
