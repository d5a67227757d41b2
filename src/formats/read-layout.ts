import { BIOME_NAMES } from '../content/biomes.ts';
import type { EnemyKind } from '../content/creatures.ts';
import { GROUND_GLYPHS, Ground } from '../content/ground.ts';
import { POCKET_KINDS, PROP_KINDS } from '../content/props.ts';
import { REWARD_KINDS } from '../content/rewards.ts';
import { ROOM_KIND_NAMES } from '../content/room-kinds.ts';
import { GLYPHS, type Point, pointAt, type Size, Tile } from '../core/grid.ts';
import { InputError, quote } from '../core/input-error.ts';
import { ALL_SIDES } from '../core/sides.ts';
import { type AnyRoom, type Floor, type FloorRoom, maskOf, ROOM_STYLES } from '../generator/layout.ts';
import { LIMITS } from '../generator/limits.ts';
import { checkChoice, checkNumber } from '../generator/params/checks.ts';
import { doorsIn } from '../generator/sketches/stencil.ts';
import { LAYOUT_VERSION } from './layout-json.ts';

type Fields = Record<string, unknown>;

const LAID_GLYPHS = GROUND_GLYPHS.slice(0, Ground.Paving + 1);
const FARTHEST_CELL = 1000;

const whole = (key: string, value: unknown, min: number, max: number): number =>
  checkNumber(key, value, { min, max, step: 1 });

function fields(key: string, value: unknown): Fields {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Fields;
  throw new InputError(key, `must be an object, not ${quote(value)}`);
}

function text(key: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new InputError(key, `must be text, not ${quote(value)}`);
}

/** A list that is left out is empty, as in the JSON of a version that did not have it. */
function list<T>(key: string, value: unknown, read: (key: string, item: unknown) => T): T[] {
  if (value === undefined) return [];
  if (Array.isArray(value)) return Array.from(value, (item, n) => read(`${key}[${n}]`, item));
  throw new InputError(key, `must be a list, not ${quote(value)}`);
}

function grid(key: string, rows: readonly string[], { width, height }: Size, glyphs: string): Uint8Array {
  if (rows.length !== height) throw new InputError(key, `must have ${height} rows, not ${rows.length}`);
  const values = new Uint8Array(width * height);
  rows.forEach((row, y) => {
    if (row.length !== width) throw new InputError(`${key}[${y}]`, `must have ${width} tiles, not ${row.length}`);
    for (let x = 0; x < width; x++) {
      const value = glyphs.indexOf(row[x]);
      if (value < 0)
        throw new InputError(
          key,
          `has an unknown letter ${quote(row[x])} at tile ${x},${y}; the letters are ${glyphs}`,
        );
      values[y * width + x] = value;
    }
  });
  return values;
}

function readRoom(path: string, json: Fields): AnyRoom {
  const key = (name: string): string => path + name;
  const rows = list(key('rows'), json.rows ?? null, text);
  const height = checkNumber(`the number of ${key('rows')}`, rows.length, LIMITS.mapSide);
  const width = checkNumber(`the length of ${key('rows')}[0]`, rows[0].length, LIMITS.mapSide);
  const size = { width, height };
  const tiles = grid(key('rows'), rows, size, GLYPHS);
  const doors = doorsIn(rows);
  const chests: Point[] = [];
  for (let i = tiles.indexOf(Tile.Chest); i >= 0; i = tiles.indexOf(Tile.Chest, i + 1)) chests.push(pointAt(size, i));

  const point = (at: string, value: unknown): Point => {
    const { x, y } = fields(at, value);
    return { x: whole(`${at}.x`, x, 0, width - 1), y: whole(`${at}.y`, y, 0, height - 1) };
  };
  const placed = <T>(name: string, more: (at: string, item: Fields & Point) => T): (Point & T)[] =>
    list(key(name), json[name], (at, item) => ({ ...point(at, item), ...more(at, item as Fields & Point) }));
  const points = (name: string): Point[] => list(key(name), json[name], point);
  const names = (at: string, value: unknown): EnemyKind[] => list(at, value, text) as EnemyKind[];
  const choice = <Name extends string>(name: string, choices: readonly Name[], usual = choices[0]): Name =>
    checkChoice(key(name), json[name] ?? usual, choices);

  return {
    seed: text(key('seed'), json.seed ?? ''),
    biome: choice('biome', BIOME_NAMES),
    style: choice('style', ROOM_STYLES),
    kind: choice('kind', ROOM_KIND_NAMES, 'fight'),
    mask: whole(key('mask'), json.mask ?? maskOf(doors), 0, ALL_SIDES),
    width,
    height,
    tiles,
    diggers: new Uint8Array(tiles.length),
    ground: json.ground
      ? grid(key('ground'), list(key('ground'), json.ground, text), size, LAID_GLYPHS)
      : new Uint8Array(tiles.length),
    doors,
    pieces: placed('pieces', (at, piece) => ({
      name: text(`${at}.name`, piece.name),
      width: whole(`${at}.width`, piece.width, 1, width - piece.x),
      height: whole(`${at}.height`, piece.height, 1, height - piece.y),
    })),
    enemies: placed('enemies', (at, { kind, followers }) => ({
      kind: text(`${at}.kind`, kind),
      followers: names(`${at}.followers`, followers),
    })),
    raids: list(key('raids'), json.raids, names),
    reward: json.reward ? choice('reward', REWARD_KINDS) : null,
    props: placed('props', (at, { kind }) => ({ kind: checkChoice(`${at}.kind`, kind, PROP_KINDS) })),
    pockets: placed('pockets', (at, { kind }) => ({ kind: checkChoice(`${at}.kind`, kind, POCKET_KINDS) })),
    chests,
    traps: points('traps'),
    torches: points('torches'),
    ore: points('ore'),
    pedestals: points('pedestals'),
    landing: json.landing ? point(key('landing'), json.landing) : null,
    attempts: 1,
  };
}

function readFloorRoom(path: string, json: Fields): FloorRoom<string> {
  const { x, y } = fields(`${path}cell`, json.cell);
  const along = (axis: string, value: unknown): number =>
    whole(`${path}cell.${axis}`, value, -FARTHEST_CELL, FARTHEST_CELL);
  return { ...readRoom(path, json), cell: { x: along('x', x), y: along('y', y) } };
}

/**
 * A room, from the plain object of its layout JSON, in which only `rows` is needed. Throws an `InputError` that names
 * any key that cannot be read. Whether the room keeps the guarantees is for `checkRoom` to say.
 */
export function roomFromJson(value: unknown): AnyRoom {
  const json = fields("a room's JSON", value);
  if ('rooms' in json) throw new InputError("a room's JSON", "must not be a floor's; give each of its rooms");
  return json.cell ? readFloorRoom('', json) : readRoom('', json);
}

/** The same for a floor. */
export function floorFromJson(value: unknown): Floor<string> {
  const json = fields("a floor's JSON", value);
  if (json.version !== LAYOUT_VERSION)
    throw new InputError('version', `must be ${LAYOUT_VERSION}, not ${quote(json.version)}`);
  const rooms = list('rooms', json.rooms, (at, room) => readFloorRoom(`${at}.`, fields(at, room)));
  if (rooms.length === 0) throw new InputError('rooms', 'must have a room');
  return {
    seed: text('seed', json.seed),
    depth: checkNumber('depth', json.depth, LIMITS.depth),
    biome: checkChoice('biome', json.biome, BIOME_NAMES),
    start: whole('start', json.start, 0, rooms.length - 1),
    exit: whole('exit', json.exit, 0, rooms.length - 1),
    rooms,
  };
}
