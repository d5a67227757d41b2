import { isInside, isWalkable, type Point, tileAt } from '../../core/grid.ts';
import { SIDES, type Side } from '../../core/sides.ts';
import { centreOf } from '../../core/vector.ts';
import { circle } from '../shapes.ts';
import { type RoomState, Sight } from '../state.ts';
import { indexAt, tilesIn } from './terrain.ts';

const SIGHT_RANGE = 12;

/** Shadow casting: each quarter of the view is scanned outwards row by row, and walls narrow the slopes still lit. */
function scanQuarter(room: RoomState, eye: Point, { dx, dy }: Side): void {
  const scan = (row: number, firstSlope: number, lastSlope: number): void => {
    if (row > SIGHT_RANGE) return;
    let start = firstSlope;
    let open = false;
    const last = Math.ceil(row * lastSlope - 0.5);
    for (let column = Math.floor(row * firstSlope + 0.5); column <= last; column++) {
      const x = eye.x + dx * row + dy * column;
      const y = eye.y + dy * row + dx * column;
      if (isInside(room, x, y) && row * row + column * column <= SIGHT_RANGE * (SIGHT_RANGE + 1))
        room.sight[y * room.width + x] = Sight.Visible;
      const edge = (column - 0.5) / row;
      const clear = isWalkable(tileAt(room, x, y));
      if (clear && !open) start = Math.max(firstSlope, edge);
      if (!clear && open) scan(row + 1, start, edge);
      open = clear;
    }
    if (open) scan(row + 1, start, lastSlope);
  };
  scan(1, -1, 1);
}

/** What was in view is now only remembered. */
export function lookAway(room: RoomState): void {
  const { sight } = room;
  for (let index = 0; index < sight.length; index++)
    if (sight[index] === Sight.Visible) sight[index] = Sight.Remembered;
  room.sightRevision++;
}

export function lookAround(room: RoomState, from: Point): void {
  lookAway(room);
  room.sight[indexAt(room, from)] = Sight.Visible;
  const eye = { x: Math.floor(from.x), y: Math.floor(from.y) };
  for (const side of SIDES) scanQuarter(room, eye, side);
}

export function isInView(room: RoomState, point: Point): boolean {
  return room.sight[indexAt(room, point)] === Sight.Visible;
}

export function isSeen(room: RoomState, point: Point): boolean {
  return room.sight[indexAt(room, point)] !== Sight.Unseen;
}

/** Puts a tile and those round it on the map, as digging is heard through rock. */
export function remember(room: RoomState, at: Point): void {
  for (const tile of tilesIn(room, circle(centreOf(at), 1.5))) {
    if (isSeen(room, tile)) continue;
    room.sight[indexAt(room, tile)] = Sight.Remembered;
    room.sightRevision++;
  }
}
