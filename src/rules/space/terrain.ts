import type { GroundRule } from '../../content/ground.ts';
import { GROUNDS, Ground } from '../../content/ground.ts';
import { isBorder, isInside, isWalkable, type Point, pointAt, Tile, tileAt } from '../../core/grid.ts';
import { ahead, centreOf, distance, nearest, towards, type Vector } from '../../core/vector.ts';
import type { Body, Shape } from '../shapes.ts';
import { touches } from '../shapes.ts';
import type { RoomState } from '../state.ts';

/** The index of the tile that a point lies in. */
export function indexAt(room: RoomState, { x, y }: Point): number {
  return Math.floor(y) * room.width + Math.floor(x);
}

export function tileUnder(room: RoomState, { x, y }: Point): number {
  return tileAt(room, Math.floor(x), Math.floor(y));
}

export function groundAt(room: RoomState, point: Point): GroundRule {
  return GROUNDS[room.ground[indexAt(room, point)] ?? Ground.Plain];
}

/** Stops shots, blows and sight as well as feet. */
export function isSolid(room: RoomState, x: number, y: number): boolean {
  const tile = tileAt(room, x, y);
  return !isWalkable(tile) || (tile === Tile.Door && room.sealed);
}

export function isDiggable(room: RoomState, { x, y }: Point): boolean {
  return (
    isInside(room, x, y) && tileUnder(room, { x, y }) === Tile.Wall && !isBorder(room, Math.floor(x), Math.floor(y))
  );
}

/** Stops a body, whether it walks or flies: whatever is solid, and a prop. */
export function isBlocked(room: RoomState, x: number, y: number): boolean {
  return isSolid(room, x, y) || GROUNDS[room.ground[y * room.width + x]].solid === true;
}

/** Against walls a body is a square, `radius` from its middle to each side. */
export function fits(room: RoomState, { x, y }: Point, radius: number): boolean {
  for (let row = Math.floor(y - radius); row <= y + radius; row++) {
    for (let column = Math.floor(x - radius); column <= x + radius; column++) {
      if (isBlocked(room, column, row)) return false;
    }
  }
  return true;
}

export function canStand(room: RoomState, at: Point, radius: number): boolean {
  return fits(room, at, radius) && !groundAt(room, at).deadly;
}

/** How far a ray goes before it meets something solid, up to `limit`. It steps from one grid line to the next. */
export function rayLength(
  room: RoomState,
  from: Point,
  { direction, limit }: { direction: Vector; limit: number },
): number {
  let x = Math.floor(from.x);
  let y = Math.floor(from.y);
  const perColumn = 1 / Math.abs(direction.x);
  const perRow = 1 / Math.abs(direction.y);
  let nextColumn = (direction.x < 0 ? from.x - x : x + 1 - from.x) * perColumn;
  let nextRow = (direction.y < 0 ? from.y - y : y + 1 - from.y) * perRow;
  for (let length = Math.min(nextColumn, nextRow); length < limit; length = Math.min(nextColumn, nextRow)) {
    if (nextColumn < nextRow) {
      x += Math.sign(direction.x);
      nextColumn += perColumn;
    } else {
      y += Math.sign(direction.y);
      nextRow += perRow;
    }
    if (isSolid(room, x, y)) return length;
  }
  return limit;
}

export function isClear(room: RoomState, from: Point, to: Point): boolean {
  const limit = distance(from, to);
  return rayLength(room, from, { direction: towards(from, to), limit }) >= limit;
}

const RUN_STRIDE = 0.25;

/** How far a whole body can go in a straight line, up to `limit`. A `wary` one stops short of deadly ground. */
export function runLength(
  room: RoomState,
  body: Body,
  { direction, limit, wary = false }: { direction: Vector; limit: number; wary?: boolean },
): number {
  let length = 0;
  const allows = wary ? canStand : fits;
  while (length < limit && allows(room, ahead(body, direction, length + RUN_STRIDE), body.radius)) length += RUN_STRIDE;
  return Math.min(length, limit);
}

/** The body's own place if it can stand there, or else the nearest middle of a tile where it can. */
export function nearestFit(room: RoomState, body: Body): Point {
  const own = { x: body.x, y: body.y };
  if (canStand(room, own, body.radius)) return own;
  const centres = room.tiles.map((_, index) => centreOf(pointAt(room, index)));
  const roomy = centres.filter((centre) => canStand(room, centre, body.radius));
  return nearest(own, roomy) ?? own;
}

/** The tiles whose middles lie in a shape, or within `margin` of it. */
export function tilesIn(room: RoomState, shape: Shape, margin = 0): Point[] {
  const reach = margin + (shape.type === 'lane' ? shape.length + shape.width : shape.radius);
  const tiles: Point[] = [];
  for (let y = Math.floor(shape.y - reach); y <= shape.y + reach; y++) {
    for (let x = Math.floor(shape.x - reach); x <= shape.x + reach; x++) {
      if (isInside(room, x, y) && touches(shape, { x: x + 0.5, y: y + 0.5, radius: margin })) tiles.push({ x, y });
    }
  }
  return tiles;
}
