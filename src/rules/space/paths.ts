import { type Point, pointAt } from '../../core/grid.ts';
import type { RoomState } from '../state.ts';
import { indexAt, isDiggable, isSolid } from './terrain.ts';

/**
 * Who a path is for. A `wide` body stands on the corner between four open tiles, and the top left one stands for it.
 * A `digger` goes through inner walls too.
 */
export type Traveller = 'walker' | 'wide' | 'digger';

/** For each tile, the number of steps to the goal. */
export type Field = Uint16Array;
export const UNREACHED = 0xffff;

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

/** A breadth-first flood from the goals. */
export function flood(width: number, passable: Uint8Array, goals: readonly number[]): Field {
  const field = new Uint16Array(passable.length).fill(UNREACHED);
  const queue = new Uint32Array(passable.length);
  let queued = 0;
  const reach = (index: number, steps: number): void => {
    if (passable[index] !== 1 || field[index] !== UNREACHED) return;
    field[index] = steps;
    queue[queued++] = index;
  };
  for (const goal of goals) reach(goal, 0);
  for (let next = 0; next < queued; next++) {
    const index = queue[next];
    const steps = field[index] + 1;
    const column = index % width;
    if (column > 0) reach(index - 1, steps);
    if (column < width - 1) reach(index + 1, steps);
    if (index >= width) reach(index - width, steps);
    if (index + width < field.length) reach(index + width, steps);
  }
  return field;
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
