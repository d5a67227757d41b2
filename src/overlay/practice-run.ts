import type { Point } from '../core/grid.ts';
import { createRun, enterFloor } from '../rules/run.ts';
import type { Run } from '../rules/state.ts';
import { placeHero } from '../rules/travel.ts';
import type { Preview } from './preview.ts';

/** Where the hero of a run was meant to stand. A dragged slider would otherwise push them on from wall to wall. */
const meant = new WeakMap<Run, { room: number; spot: Point }>();

function spotIn(run: Run): Point {
  const earlier = meant.get(run);
  return run.tick === 0 && earlier?.room === run.room ? earlier.spot : { x: run.hero.x, y: run.hero.y };
}

/**
 * A run in the preview's room, for the hero of `former`, which is left as it is. If only the tuning has changed,
 * the hero stays as near to the same spot as the new walls allow.
 */
export function practiceRun({ floor, index }: Preview, former: Run | null): Run {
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
  const spot = stays ? spotIn(living) : undefined;
  placeHero(run, index, spot);
  if (spot) meant.set(run, { room: index, spot });
  return run;
}
