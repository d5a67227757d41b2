import { GROUNDS } from '../../content/ground.ts';
import { costlyFlood, type Field, UNREACHED } from '../../core/flood.ts';
import { type Point, pointAt, Tile } from '../../core/grid.ts';
import { centreOf, distance } from '../../core/vector.ts';
import type { Body } from '../shapes.ts';
import type { RoomState } from '../state.ts';
import { fits, groundAt, indexAt, isBlocked, isDiggable, isSolid } from './terrain.ts';

/**
 * Who a path is for. A `flier` minds no ground. A `wide` body stands on the corner between four open tiles, of which the
 * top left one stands for it, and it breaks the props in its way. A `digger` goes through inner walls too.
 */
export type Traveller = 'walker' | 'flier' | 'wide' | 'digger';

const COSTS: Readonly<Record<Traveller, (room: RoomState, x: number, y: number) => number>> = {
  walker: (room, x, y) => (isSolid(room, x, y) ? 0 : groundAt(room, { x, y }).cost),
  flier: (room, x, y) => Number(!isBlocked(room, x, y)),
  wide(room, x, y): number {
    const tight =
      isSolid(room, x, y) || isSolid(room, x + 1, y) || isSolid(room, x, y + 1) || isSolid(room, x + 1, y + 1);
    return Number(!tight);
  },
  digger: (room, x, y) => (isDiggable(room, { x, y }) ? 1 : COSTS.walker(room, x, y)),
};

export function costsFor(room: RoomState, traveller: Traveller): Uint8Array {
  const costs = new Uint8Array(room.tiles.length);
  const costAt = COSTS[traveller];
  for (let y = 0; y < room.height; y++)
    for (let x = 0; x < room.width; x++) costs[y * room.width + x] = costAt(room, x, y);
  if (traveller !== 'wide') for (const tile of room.unsettled) costs[tile] = 1;
  return costs;
}

interface Memo {
  revision: number;
  sealed: boolean;
  costs: Uint8Array;
  goal: number;
  field: Field;
}

/** Fields follow from the state alone, so they are remembered beside it and never saved. */
const memos = new WeakMap<RoomState, Partial<Record<Traveller, Memo>>>();

export function fieldTo(room: RoomState, target: Point, traveller: Traveller = 'walker'): Field {
  const goal = indexAt(room, target);
  const known = memos.get(room) ?? {};
  const memo = known[traveller];
  const revision = room.revision + room.costRevision;
  const current = memo?.revision === revision && memo.sealed === room.sealed;
  if (current && memo.goal === goal) return memo.field;
  const costs = current ? memo.costs : costsFor(room, traveller);
  const corners = [goal, goal - 1, goal - room.width, goal - room.width - 1];
  const field = costlyFlood(room.width, costs, traveller === 'wide' ? corners.filter((tile) => costs[tile]) : [goal]);
  known[traveller] = { revision, sealed: room.sealed, costs, goal, field };
  memos.set(room, known);
  return field;
}

/** The middles of the floor tiles that can be walked to from the room's way in, the nearest to `near` first. */
export function safeSpots(room: RoomState, near: Point): Point[] {
  const costs = costsFor(room, 'walker');
  // What has spilled will cool, and bars no way for long.
  for (const { tile } of room.fading) costs[tile] = 1;
  const field = costlyFlood(room.width, costs, [indexAt(room, room.landing ?? room.doors[0] ?? near)]);
  const spots: Point[] = [];
  for (let tile = 0; tile < field.length; tile++) {
    const isSafe = field[tile] < UNREACHED && !GROUNDS[room.ground[tile]].deadly;
    if (isSafe && room.tiles[tile] === Tile.Floor) spots.push(centreOf(pointAt(room, tile)));
  }
  return spots.sort((a, b) => distance(a, near) - distance(b, near));
}

/** The point itself if it can be walked to, or else the nearest that can. */
export function safeSpot(room: RoomState, near: Body): Point {
  const own = { x: near.x, y: near.y };
  const [spot = own] = safeSpots(room, near);
  return indexAt(room, spot) === indexAt(room, near) && fits(room, near, near.radius) ? own : spot;
}

/** The neighbouring tile that is nearest the goal (`slope` -1) or farthest from it (1), or `from` if none is better. */
export function nextTile(room: RoomState, field: Field, { from, slope }: { from: number; slope: -1 | 1 }): number {
  const { width } = room;
  const { x, y } = pointAt(room, from);
  let best = from;
  for (let dy = y > 0 ? -1 : 0; dy <= (y < room.height - 1 ? 1 : 0); dy++) {
    for (let dx = x > 0 ? -1 : 0; dx <= (x < width - 1 ? 1 : 0); dx++) {
      const to = from + dy * width + dx;
      // A diagonal step needs both tiles beside it.
      const pinched =
        dx !== 0 && dy !== 0 && (field[from + dx] === UNREACHED || field[from + dy * width] === UNREACHED);
      if (pinched || field[to] === UNREACHED) continue;
      if ((field[to] - field[best]) * slope > 0) best = to;
    }
  }
  return best;
}

/** The tiles from `from` to the field's goal, without `from` itself. */
export function routeFrom(room: RoomState, field: Field, from: number): number[] {
  const route: number[] = [];
  for (let at = from; field[at] > 0 && field[at] !== UNREACHED; route.push(at)) {
    at = nextTile(room, field, { from: at, slope: -1 });
  }
  return route;
}
