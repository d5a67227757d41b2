import * as v from 'valibot';
import { GROUND_GLYPHS } from '../content/ground.ts';
import { POCKET_KINDS, PROP_KINDS } from '../content/props.ts';
import { REWARD_KINDS } from '../content/rewards.ts';
import { ROOM_KIND_NAMES } from '../content/room-kinds.ts';
import { GLYPHS, isInside, toRows } from '../core/grid.ts';
import { ALL_SIDES } from '../core/sides.ts';
import { ROOM_STYLES } from '../generator/layout.ts';
import { LIMITS } from '../generator/options.ts';
import type { RoomState } from '../rules/state.ts';
import { chest, enemy, fading, fallen, offer, pickup, raid, spill, trap, wave } from './entity-schemas.ts';
import { count, flag, listOf, onTile, orElse, tile, vector, whole, words } from './values.ts';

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
  const {
    doors,
    torches,
    ore,
    rubble,
    pedestals,
    landing,
    chests,
    traps,
    offers,
    enemies,
    props,
    pockets,
    raids,
    spills,
  } = room;
  const doorEnds = doors.map(({ x, y, width, height }) => ({ x: x + width - 1, y: y + height - 1 }));
  const things = [
    doorEnds,
    torches,
    ore,
    rubble,
    pedestals,
    landing ?? [],
    chests,
    traps,
    offers,
    enemies,
    props,
    pockets,
    raids.flatMap(({ start, mouth }) => [start, mouth]),
  ].flat();
  const indexes = [
    ...enemies.map(({ detour }) => detour),
    ...raids.map(({ route }) => route),
    ...spills.map(({ found }) => found),
    room.fading.map(({ tile }) => tile),
    room.unsettled,
  ].flat();
  return things.every(({ x, y }) => isInside(room, x, y)) && indexes.every((index) => index < room.tiles.length);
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
  ground: grid(GROUND_GLYPHS),
  groundRevision: orElse(count, 0),
  costRevision: orElse(count, 0),
  unsettled: listOf(count),
  fading: listOf(fading),
  spills: listOf(spill),
  sight: grid(SIGHT_GLYPHS),
  sightRevision: count,
  visited: flag,
  sealed: flag,
  doors: v.array(v.object({ ...onTile, width: side, height: side, side: v.picklist(['N', 'W', 'E', 'S']) })),
  torches: tiles,
  ore: tiles,
  props: listOf(v.object({ ...onTile, kind: v.picklist(PROP_KINDS) })),
  pockets: listOf(v.object({ ...onTile, kind: v.picklist(POCKET_KINDS) })),
  rubble: tiles,
  pedestals: tiles,
  landing: v.nullable(tile),
  chests: v.array(chest),
  traps: v.array(trap),
  offers: v.array(offer),
  enemies: v.array(enemy),
  fallen: listOf(fallen),
  waves: listOf(wave),
  raids: listOf(raid),
  reward: orElse(v.nullable(v.picklist(REWARD_KINDS)), null),
  pickups: v.array(pickup),
});

export const room = v.pipe(
  roomFields,
  v.check(
    ({ width, height, tiles, ground, sight }) =>
      [tiles, ground, sight].every(({ length }) => length === width * height),
    'has the wrong number of tiles',
  ),
  v.check(({ doors, landing }) => doors.length > 0 || landing !== null, 'has no way in'),
  v.check(({ spills }) => spills.every(({ found, passed }) => passed < found.length), 'has a spill with nowhere to go'),
  v.check((state) => holdsItsThings(state), 'has something outside its walls'),
);

/** As text, a room is half the size, and can be read by eye. */
export function packRoom(state: RoomState): v.InferInput<typeof room> {
  const { width, height, ground, sight } = state;
  return {
    ...state,
    tiles: toRows(state),
    ground: toRows({ width, height, tiles: ground }, GROUND_GLYPHS),
    sight: toRows({ width, height, tiles: sight }, SIGHT_GLYPHS),
  };
}
