import * as v from 'valibot';
import { ROOM_KIND_NAMES } from '../content/room-kinds.ts';
import { GLYPHS, isInside, toRows } from '../core/grid.ts';
import { ALL_SIDES } from '../core/sides.ts';
import { ROOM_STYLES } from '../generator/layout.ts';
import { LIMITS } from '../generator/options.ts';
import type { RoomState } from '../rules/state.ts';
import { chest, enemy, offer, pickup, trap } from './entity-schemas.ts';
import { count, flag, onTile, tile, vector, whole, words } from './values.ts';

/** How each value of `Sight` is written. */
const SIGHT_GLYPHS = '?-*';

const side = whole(1, LIMITS.side.max);
const tiles = v.array(tile);

/** Rows of text, read as a number for each tile. */
function grid(glyphs: string): v.GenericSchema<string[], number[]> {
  return v.pipe(
    v.array(v.string()),
    v.check((rows) => rows.every((row) => row.length === rows[0].length), 'has rows of unequal length'),
    v.transform((rows) => Array.from(rows.join(''), (glyph) => glyphs.indexOf(glyph))),
    v.check((values) => !values.includes(-1), `has a sign that is none of ${glyphs}`),
  );
}

function holdsItsThings(room: RoomState): boolean {
  const { doors, torches, ore, rubble, pedestals, landing, chests, traps, offers, enemies } = room;
  const doorEnds = doors.map(({ x, y, width, height }) => ({ x: x + width - 1, y: y + height - 1 }));
  const things = [doorEnds, torches, ore, rubble, pedestals, landing ?? [], chests, traps, offers, enemies].flat();
  const onGrid = (index: number): boolean => index < room.tiles.length;
  return things.every(({ x, y }) => isInside(room, x, y)) && enemies.every(({ detour }) => detour.every(onGrid));
}

const roomFields = v.object({
  seed: words,
  kind: v.picklist(ROOM_KIND_NAMES),
  style: v.picklist(ROOM_STYLES),
  cell: vector,
  mask: whole(0, ALL_SIDES),
  width: side,
  height: side,
  tiles: grid(GLYPHS),
  revision: count,
  sight: grid(SIGHT_GLYPHS),
  sightRevision: count,
  visited: flag,
  sealed: flag,
  doors: v.array(v.object({ ...onTile, width: side, height: side, side: v.picklist(['N', 'W', 'E', 'S']) })),
  torches: tiles,
  ore: tiles,
  rubble: tiles,
  pedestals: tiles,
  landing: v.nullable(tile),
  chests: v.array(chest),
  traps: v.array(trap),
  offers: v.array(offer),
  enemies: v.array(enemy),
  pickups: v.array(pickup),
});

export const room = v.pipe(
  roomFields,
  v.check(
    ({ width, height, tiles, sight }) => tiles.length === width * height && sight.length === tiles.length,
    'has the wrong number of tiles',
  ),
  v.check(({ doors, landing }) => doors.length > 0 || landing !== null, 'has no way in'),
  v.check((state) => holdsItsThings(state), 'has something outside its walls'),
);

/** As text, a room is half the size, and can be read by eye. */
export function packRoom(state: RoomState): v.InferInput<typeof room> {
  const { width, height, sight } = state;
  return { ...state, tiles: toRows(state), sight: toRows({ width, height, tiles: sight }, SIGHT_GLYPHS) };
}
