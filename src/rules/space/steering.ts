import { type Point, pointAt } from '../../core/grid.ts';
import { centreOf, towards, type Vector } from '../../core/vector.ts';
import type { Body } from '../shapes.ts';
import type { RoomState } from '../state.ts';
import { fieldTo, nextTile } from './paths.ts';
import { indexAt } from './terrain.ts';

function follow(room: RoomState, body: Body, { target, slope }: { target: Point; slope: -1 | 1 }): Vector | null {
  const wide = body.radius > 0.5;
  const offset = wide ? 0.5 : 0;
  const from = indexAt(room, { x: body.x - offset, y: body.y - offset });
  const next = nextTile(room, fieldTo(room, target, wide ? 'wide' : 'walker'), { from, slope });
  if (next === from) return null;
  const { x, y } = centreOf(pointAt(room, next));
  return towards(body, { x: x + offset, y: y + offset });
}

/** The way to go to reach `target` through the tunnels. */
export function wayTo(room: RoomState, body: Body, target: Point): Vector {
  return follow(room, body, { target, slope: -1 }) ?? towards(body, target);
}

/** The way to go to get away from `target`, or null in a dead end. */
export function wayFrom(room: RoomState, body: Body, target: Point): Vector | null {
  return follow(room, body, { target, slope: 1 });
}
