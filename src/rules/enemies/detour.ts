import { costlyFlood } from '../../core/flood.ts';
import type { Point } from '../../core/grid.ts';
import { costsFor, fieldTo, routeFrom } from '../space/paths.ts';
import { indexAt } from '../space/terrain.ts';
import type { RoomState } from '../state.ts';

const SHORTEST_TO_SPLIT = 4;
const MOST_EXTRA_STEPS = 24;

/**
 * The other way round a loop: the shortest route once the middle of the direct one is blocked.
 * Its next tile comes last. It is empty where there is no such way, or the way is too long.
 */
export function planDetour(room: RoomState, from: Point, to: Point): number[] {
  const start = indexAt(room, from);
  const direct = routeFrom(room, fieldTo(room, to), start);
  if (direct.length < SHORTEST_TO_SPLIT) return [];
  const costs = costsFor(room, 'walker');
  const middle = direct[(direct.length - 1) >> 1];
  for (const row of [middle - room.width, middle, middle + room.width])
    costs.fill(0, Math.max(0, row - 1), Math.max(0, row + 2));
  const detour = routeFrom(room, costlyFlood(room.width, costs, [indexAt(room, to)]), start);
  return detour.length <= direct.length + MOST_EXTRA_STEPS ? detour.reverse() : [];
}
