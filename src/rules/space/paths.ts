import { type Field, flood, UNREACHED } from '../../core/flood.ts';
import { type Point, pointAt } from '../../core/grid.ts';
import type { RoomState } from '../state.ts';
import { indexAt, isDiggable, isSolid } from './terrain.ts';

/**
 * Who a path is for. A `wide` body stands on the corner between four open tiles, and the top left one stands for it.
 * A `digger` goes through inner walls too.
 */
export type Traveller = 'walker' | 'wide' | 'digger';

export function passableTiles(room: RoomState, traveller: Traveller): Uint8Array {
  const passable = new Uint8Array(room.tiles.length);
  for (let y = 0; y < room.height; y++) {
    for (let x = 0; x < room.width; x++) {
      let open = !isSolid(room, x, y);
      if (traveller === 'digger') open ||= isDiggable(room, { x, y });
      if (traveller === 'wide')
        open &&= !(isSolid(room, x + 1, y) || isSolid(room, x, y + 1) || isSolid(room, x + 1, y + 1));
      passable[y * room.width + x] = Number(open);
    }
  }
  return passable;
}

interface Memo {
  revision: number;
  sealed: boolean;
  passable: Uint8Array;
  goal: number;
  field: Field;
}

/** Fields follow from the state alone, so they are remembered beside it and never saved. */
const memos = new WeakMap<RoomState, Partial<Record<Traveller, Memo>>>();

export function fieldTo(room: RoomState, target: Point, traveller: Traveller = 'walker'): Field {
  const goal = indexAt(room, target);
  const known = memos.get(room) ?? {};
  const memo = known[traveller];
  const current = memo?.revision === room.revision && memo.sealed === room.sealed;
  if (current && memo.goal === goal) return memo.field;
  const passable = current ? memo.passable : passableTiles(room, traveller);
  const goals = traveller === 'wide' ? [goal, goal - 1, goal - room.width, goal - room.width - 1] : [goal];
  const field = flood(room.width, passable, goals);
  known[traveller] = { revision: room.revision, sealed: room.sealed, passable, goal, field };
  memos.set(room, known);
  return field;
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
      if (field[to] === UNREACHED || field[from + dx] === UNREACHED || field[from + dy * width] === UNREACHED) continue;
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
