import { ROOM_KIND_NAMES, ROOM_KINDS, type RoomKind, type RoomPlace } from '../content/room-kinds.ts';
import type { Point } from '../core/grid.ts';
import { pick, type Random, shuffled } from '../core/random.ts';
import { EAST, NORTH, opposite, SIDES, type Side, SOUTH, WEST } from '../core/sides.ts';

/** A room's place on its floor. */
export interface PlannedCell extends Point {
  mask: number;
  role: RoomPlace['at'];
  /** The kind of room that a dead end was added for. */
  holds?: RoomKind;
}

const LOOP_FROM = 7;
const SMALLEST_RING = 4;

/** Walks that end where they began. */
const RINGS: readonly (readonly Side[])[] = [
  [EAST, SOUTH, WEST, NORTH],
  [EAST, EAST, SOUTH, WEST, WEST, NORTH],
  [EAST, SOUTH, SOUTH, WEST, NORTH, NORTH],
];

class Plan {
  readonly cells: PlannedCell[] = [{ x: 0, y: 0, mask: 0, role: 'way' }];

  at(x: number, y: number): PlannedCell | undefined {
    return this.cells.find((cell) => cell.x === x && cell.y === y);
  }

  /** Opens a door, and adds the cell behind it if there is none yet. */
  extend(from: PlannedCell, side: Side): PlannedCell {
    const [x, y] = [from.x + side.dx, from.y + side.dy];
    let next = this.at(x, y);
    if (!next) {
      next = { x, y, mask: 0, role: 'way' };
      this.cells.push(next);
    }
    from.mask |= side.bit;
    next.mask |= opposite(side).bit;
    return next;
  }

  /** Adds a dead end to the first of `hosts` that has a free side. With `apart`, it touches no other cell. */
  sprout(hosts: readonly PlannedCell[], random: Random, apart: boolean): PlannedCell {
    for (const host of hosts) {
      for (const side of shuffled(random, SIDES)) {
        const [x, y] = [host.x + side.dx, host.y + side.dy];
        const reach = apart ? 1 : 0;
        if (this.cells.every((cell) => cell === host || Math.abs(cell.x - x) + Math.abs(cell.y - y) > reach))
          return this.extend(host, side);
      }
    }
    throw new Error('The outermost cell of a plan always has a free side.');
  }

  /** The cells in order of how many doors lie between them and `from`. */
  nearestFirst(from: PlannedCell): PlannedCell[] {
    const reached = new Set([from]);
    for (const { x, y, mask } of reached) {
      for (const side of SIDES) if (mask & side.bit) reached.add(this.at(x + side.dx, y + side.dy) as PlannedCell);
    }
    return [...reached];
  }
}

/** The kinds that take a dead end each, on a floor of `count` rooms. The start and the exit come before them. */
function deadEndKinds(count: number): RoomKind[] {
  return ROOM_KIND_NAMES.filter((kind) => {
    const { place } = ROOM_KINDS[kind];
    return place.at === 'deadEnd' && count >= place.fromRooms;
  }).slice(0, count - 2);
}

/** Joins `count` cells by matching doors. The start comes first; the exit is a dead end, and none lies farther from the start. */
export function planFloor(count: number, random: Random): PlannedCell[] {
  const specials = deadEndKinds(count);
  const ways = count - specials.length - 1;

  const plan = new Plan();
  if (count >= LOOP_FROM && ways >= SMALLEST_RING) {
    const rings = RINGS.filter(({ length }) => length === SMALLEST_RING || length < ways);
    pick(random, rings).reduce((cell, side) => plan.extend(cell, side), plan.cells[0]);
  }
  // Cells that are kept apart leave a free side on whichever turns out to be the farthest.
  while (plan.cells.length < ways) plan.sprout(shuffled(random, plan.cells), random, true);

  const start = plan.nearestFirst(pick(random, plan.cells))[ways - 1];
  const hosts = plan.nearestFirst(start);
  start.role = 'start';
  plan.sprout(hosts.toReversed(), random, false).role = 'exit';

  // A branch that would lead nowhere is the best place for a reward.
  const isBlind = (cell: PlannedCell): boolean => (cell.mask & (cell.mask - 1)) === 0;
  for (const holds of specials) {
    const others = shuffled(random, hosts.slice(1));
    const cell = plan.sprout([...others.filter(isBlind), ...others, start], random, false);
    cell.role = 'deadEnd';
    cell.holds = holds;
  }

  const left = Math.min(...plan.cells.map(({ x }) => x));
  const top = Math.min(...plan.cells.map(({ y }) => y));
  return plan.nearestFirst(start).map((cell) => ({ ...cell, x: cell.x - left, y: cell.y - top }));
}
