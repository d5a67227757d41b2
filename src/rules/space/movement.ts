import { lengthOf, STILL, scaled, type Vector } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import type { Body } from '../shapes.ts';
import type { RoomState } from '../state.ts';
import { fits } from './terrain.ts';

type Axis = 'x' | 'y';

/** Keeps a body that rests against a wall from counting as inside it. */
const SKIN = 0.001;
/** A corner missed by no more than this is slid round. */
const CORNER_REACH = 0.4;
/** The share of a knock-back that is spent in each step. */
const PUSH_RATE = 0.22;
/** In tiles a step. Any faster, and a body could skip a wall or a chasm. */
const FASTEST_PUSH = 0.7;

function moveAlong(room: RoomState, body: Body, axis: Axis, amount: number): boolean {
  if (amount === 0) return true;
  const from = body[axis];
  body[axis] += amount;
  if (fits(room, body, body.radius)) return true;
  const margin = body.radius + SKIN;
  body[axis] =
    amount > 0
      ? Math.max(from, Math.floor(body[axis] + body.radius) - margin)
      : Math.min(from, Math.floor(body[axis] - body.radius) + 1 + margin);
  return false;
}

/** Moves by less than a tile, sliding along walls. Says whether the whole move was made. */
export function shift(room: RoomState, body: Body, by: Vector): boolean {
  const to = { x: body.x + by.x, y: body.y + by.y };
  if (fits(room, to, body.radius)) {
    body.x = to.x;
    body.y = to.y;
    return true;
  }
  const freeAcross = moveAlong(room, body, 'x', by.x);
  return moveAlong(room, body, 'y', by.y) && freeAcross;
}

function roundCorner(room: RoomState, body: Body, by: Vector): void {
  const [forward, aside]: Axis[] = Math.abs(by.x) > Math.abs(by.y) ? ['x', 'y'] : ['y', 'x'];
  const probe = { x: body.x, y: body.y };
  probe[forward] += by[forward];
  if (fits(room, probe, body.radius)) return;
  for (let tenths = 1; tenths <= CORNER_REACH * 10; tenths++) {
    for (const sign of [-1, 1]) {
      // Never slide against a way that is clearly being asked for.
      if (by[aside] * sign < -Math.abs(by[forward]) / 2) continue;
      probe[aside] = body[aside] + sign * (tenths / 10 + 2 * SKIN);
      if (!fits(room, probe, body.radius)) continue;
      moveAlong(room, body, aside, sign * Math.min(Math.abs(by[forward]), tenths / 10));
      return;
    }
  }
}

/** One step's walk at `velocity` tiles a second, round any corner that is only just in the way. */
export function walk(room: RoomState, body: Body, velocity: Vector): void {
  const by = scaled(velocity, 1 / STEPS_PER_SECOND);
  if (!shift(room, body, by)) roundCorner(room, body, by);
}

/** Spends some of a body's knock-back. Says whether it met a wall on the way. */
export function drift(room: RoomState, body: Body & { push: Vector }): boolean {
  if (body.push.x === 0 && body.push.y === 0) return false;
  const free = shift(room, body, scaled(body.push, Math.min(PUSH_RATE, FASTEST_PUSH / lengthOf(body.push))));
  body.push = lengthOf(body.push) < 0.05 ? { ...STILL } : scaled(body.push, 1 - PUSH_RATE);
  return !free;
}
