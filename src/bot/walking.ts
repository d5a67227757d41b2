import { UNREACHED } from '../core/flood.ts';
import { type Point, pointAt, Tile } from '../core/grid.ts';
import { ahead, centreOf, distance, nearest, towards, type Vector } from '../core/vector.ts';
import { TILES_PER_TAP } from '../rules/hero/burrow.ts';
import { IDLE, type Intent } from '../rules/intent.ts';
import { circle, lane, touches } from '../rules/shapes.ts';
import { fieldTo, routeFrom, safeSpots } from '../rules/space/paths.ts';
import { groundAt, indexAt, isClear, isDiggable, tilesIn, tileUnder } from '../rules/space/terrain.ts';
import { isFighting, type Run, roomOf } from '../rules/state.ts';

/** A short cut is dug where it saves this many steps. */
const WORTH_DIGGING = 12;
const BRINK_RANGE = 3;
/** In steps. */
const ISLAND_CHECK = 600;

export function stepsTo(run: Run, place: Point): number {
  const room = roomOf(run);
  return fieldTo(room, run.hero)[indexAt(room, place)];
}

export function canDive(run: Run): boolean {
  return run.hero.charges >= 1 && !groundAt(roomOf(run), run.hero).hard;
}

/** For a flier over a chasm, this is the brink. */
function nearestReached(run: Run, place: Point): Point {
  if (stepsTo(run, place) < UNREACHED) return place;
  const around = tilesIn(roomOf(run), circle(place, BRINK_RANGE)).map(centreOf);
  return (
    nearest(
      place,
      around.filter((tile) => stepsTo(run, tile) < UNREACHED),
    ) ?? place
  );
}

/** The one that is the fewest steps away. */
export function closest<T extends Point>(run: Run, places: readonly T[]): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const place of places) {
    const steps = stepsTo(run, nearestReached(run, place));
    if (steps < least) [best, least] = [place, steps];
  }
  return best;
}

/** The way to dig to come out much farther along the route. */
function shortCut(run: Run, route: readonly number[]): Vector | undefined {
  const room = roomOf(run);
  const here = centreOf(run.hero);
  for (let index = 0; index < route.length - WORTH_DIGGING - TILES_PER_TAP; index++) {
    const there = centreOf(pointAt(room, route[index]));
    if ((there.x !== here.x && there.y !== here.y) || distance(here, there) > TILES_PER_TAP + 1) continue;
    const way = towards(here, there);
    const line = lane(here, way, { length: distance(here, there), width: 0 });
    const spills = room.pockets.some((pocket) => touches(line, { ...centreOf(pocket), radius: 0.1 }));
    if (isDiggable(room, ahead(here, way, 1)) && !spills) return way;
  }
  return undefined;
}

/** One step towards a place, by the tunnels or when all is quiet through the rock. */
export function walkTo(run: Run, place: Point): Intent {
  const { hero } = run;
  const room = roomOf(run);
  const goal = nearestReached(run, place);
  // The field leads to the hero, so the route starts at the goal and ends underfoot.
  const route = routeFrom(room, fieldTo(room, hero), indexAt(room, goal));
  const cut = !isFighting(room) && canDive(run) && hero.busy === 0 && shortCut(run, route);
  if (cut) return { ...IDLE, move: cut, dig: true };
  if (route.length === 0) return { ...IDLE, move: towards(hero, goal) };
  const next = route.length > 1 ? pointAt(room, route[route.length - 2]) : goal;
  return { ...IDLE, move: towards(hero, centreOf(next)) };
}

/** A blast can open floor that only a dodge reaches. Now and then it checks that it is not on such floor, and dodges back. */
export function leaveIsland(run: Run): Intent | undefined {
  const { hero } = run;
  const room = roomOf(run);
  if (run.tick % ISLAND_CHECK !== 0 || room.fading.length > 0 || tileUnder(room, hero) !== Tile.Floor) return undefined;
  const [shore] = safeSpots(room, hero).filter((spot) => isClear(room, hero, spot));
  return shore && stepsTo(run, shore) === UNREACHED ? { ...IDLE, move: towards(hero, shore), dodge: true } : undefined;
}
