import { type Point, pointAt } from '../../core/grid.ts';
import { centreOf, nearest, towards, type Vector } from '../../core/vector.ts';
import type { Enemy, Hero } from '../entities.ts';
import type { Body } from '../shapes.ts';
import { circle } from '../shapes.ts';
import type { RoomState } from '../state.ts';
import { isAloft } from './footing.ts';
import type { Traveller } from './paths.ts';
import { fieldTo, nextTile } from './paths.ts';
import { canStand, indexAt, isClear, tilesIn } from './terrain.ts';

function travellerOf(actor: Hero | Enemy): Traveller {
  if (actor.radius > 0.5) return 'wide';
  return isAloft(actor) ? 'flier' : 'walker';
}

function follow(
  room: RoomState,
  body: Body,
  { target, slope, traveller }: { target: Point; slope: -1 | 1; traveller: Traveller },
): Vector | null {
  const offset = traveller === 'wide' ? 0.5 : 0;
  const from = indexAt(room, { x: body.x - offset, y: body.y - offset });
  const next = nextTile(room, fieldTo(room, target, traveller), { from, slope });
  if (next === from) return null;
  const { x, y } = centreOf(pointAt(room, next));
  return towards(body, { x: x + offset, y: y + offset });
}

/** The way to go to reach `target` through the tunnels. */
export function wayTo(room: RoomState, actor: Hero | Enemy, target: Point): Vector {
  return follow(room, actor, { target, slope: -1, traveller: travellerOf(actor) }) ?? towards(actor, target);
}

/** The same for something that is drawn through the air. */
export function flightTo(room: RoomState, body: Body, target: Point): Vector {
  return follow(room, body, { target, slope: -1, traveller: 'flier' }) ?? towards(body, target);
}

/** The way to go to get away from `target`, or null in a dead end. */
export function wayFrom(
  room: RoomState,
  actor: Hero | Enemy,
  target: Point,
  traveller = travellerOf(actor),
): Vector | null {
  return follow(room, actor, { target, slope: 1, traveller });
}

/** The steps that it would take to reach `target`. */
export function stepsBetween(room: RoomState, body: Hero | Enemy, target: Point): number {
  const traveller = travellerOf(body);
  const offset = traveller === 'wide' ? 0.5 : 0;
  return fieldTo(room, target, traveller)[indexAt(room, { x: body.x - offset, y: body.y - offset })];
}

/** No pool is so wide that its shore lies farther than this, in tiles. */
const SHORE_RANGE = 6;

/** The way to the nearest safe ground that no wall stands before. */
export function wayAshore(room: RoomState, body: Body): Vector {
  const around = tilesIn(room, circle(body, SHORE_RANGE)).map(centreOf);
  const shore = around.filter((tile) => canStand(room, tile, 0) && isClear(room, body, tile));
  return towards(body, nearest(body, shore) ?? body);
}
