import { type Point, pointAt } from '../core/grid.ts';
import { ahead, centreOf, distance, towards, type Vector } from '../core/vector.ts';
import { TILES_PER_DIG } from '../rules/hero/dig.ts';
import { IDLE, type Intent } from '../rules/intent.ts';
import { fieldTo, routeFrom } from '../rules/space/paths.ts';
import { indexAt, isDiggable } from '../rules/space/terrain.ts';
import { isFighting, type Run, roomOf } from '../rules/state.ts';

/** A short cut is dug where it saves this many steps. */
const WORTH_DIGGING = 12;

export function stepsTo(run: Run, place: Point): number {
  const room = roomOf(run);
  return fieldTo(room, run.hero)[indexAt(room, place)];
}

/** The one that is the fewest steps away. */
export function closest<T extends Point>(run: Run, places: readonly T[]): T | undefined {
  let best: T | undefined;
  for (const place of places) if (!best || stepsTo(run, place) < stepsTo(run, best)) best = place;
  return best;
}

/** The way to dig to come out much farther along the route. */
function shortCut(run: Run, route: readonly number[]): Vector | undefined {
  const room = roomOf(run);
  const here = centreOf(run.hero);
  for (let index = 0; index < route.length - WORTH_DIGGING - TILES_PER_DIG; index++) {
    const there = centreOf(pointAt(room, route[index]));
    if ((there.x !== here.x && there.y !== here.y) || distance(here, there) > TILES_PER_DIG + 1) continue;
    const way = towards(here, there);
    if (isDiggable(room, ahead(here, way, 1))) return way;
  }
  return undefined;
}

/** One step towards a place, by the tunnels or through the rock if it may. */
export function walkTo(run: Run, goal: Point, { digsInFights } = { digsInFights: false }): Intent {
  const { hero } = run;
  const room = roomOf(run);
  // The field leads to the hero, so the route starts at the goal and ends underfoot.
  const route = routeFrom(room, fieldTo(room, hero), indexAt(room, goal));
  const cut = (digsInFights || !isFighting(room)) && hero.charges >= 1 && hero.busy === 0 && shortCut(run, route);
  if (cut) return { ...IDLE, move: cut, dig: true };
  if (route.length === 0) return { ...IDLE, move: towards(hero, goal) };
  const next = route.length > 1 ? pointAt(room, route[route.length - 2]) : goal;
  return { ...IDLE, move: towards(hero, centreOf(next)) };
}
