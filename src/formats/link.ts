import { BIOME_NAMES, type BiomeName } from '../content/biomes.ts';
import type { Size } from '../core/grid.ts';
import { InputError, quote } from '../core/input-error.ts';
import { normaliseSeed } from '../core/seed.ts';
import { sidesOf } from '../core/sides.ts';
import { ROOM_STYLES, type RoomStyle } from '../generator/layout.ts';
import { LIMITS } from '../generator/options.ts';
import { PARAM_NAMES, PARAMS, type Params } from '../generator/params/declaration.ts';
import type { Tuning } from '../generator/params/presets.ts';
import { checkTuning } from '../generator/params/tuning.ts';
import { DEFAULT_ROOM } from '../generator/room.ts';
import { checkSketch } from '../generator/sketches/sketch.ts';
import { numberIn, oneOf, parseDoors, parseParam } from './values.ts';

/** A link is written with the oldest version that can hold it, so that an older site opens all that it can. */
const LINK_VERSIONS = { plain: '1', sketched: '2' };
/** In characters. A link with every parameter set for every biome, and the busiest sketch, is within this. */
export const LONGEST_LINK = 40_000;
/** Far below the generator's own limit, as a link's room is drawn and played the moment that it opens. */
export const LINK_SIDE = { ...LIMITS.side, max: 101 } as const;

export interface RoomShape extends Size {
  style: RoomStyle;
  mask: number;
}

/** All that it takes to make a room again. */
export interface Setup {
  seed: string;
  depth: number;
  /** Null for the depth's own. */
  biome: BiomeName | null;
  /** An index into the floor's rooms, or null for a single room of `shape`. */
  room: number | null;
  shape: RoomShape;
  /** What is fixed in the single room. It has the size of `shape`. */
  sketch?: readonly string[];
  tuning: Tuning;
}

const LINK = 'the link';
const ROOM_INDEX = { min: 0, max: PARAMS.rooms.max + PARAMS.extraRooms.max - 1, step: 1 };
const PLACE_KEYS = ['seed', 'floor', 'biome', 'room', 'style', 'width', 'height', 'doors', 'sketch', 'v'];
const PARAM_KEYS = ['', ...BIOME_NAMES.map((biome) => `${biome}.`)].flatMap((prefix) =>
  PARAM_NAMES.map((name) => prefix + name),
);

export function doorLetters(mask: number): string {
  return sidesOf(mask)
    .map(({ name }) => name)
    .join('');
}

/** The rows end to end, with a count before any letter that repeats. */
function packSketch(rows: readonly string[]): string {
  return rows.join('').replace(/(.)\1+/g, (run, letter) => run.length + letter);
}

function unpackSketch(text: string, { width, height }: Size): string[] {
  const runs = [...text.matchAll(/(\d*)(\D)/g)].map(([, count, letter]) => ({ letter, count: Number(count || 1) }));
  const total = runs.reduce((sum, { count }) => sum + count, 0);
  if (total !== width * height) {
    throw new InputError('sketch', `must have ${width * height} tiles for a room of ${width}x${height}, not ${total}`);
  }
  const letters = runs.map(({ letter, count }) => letter.repeat(count)).join('');
  return [...checkSketch(Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width))).rows];
}

/** The text after a link's "#". Equal setups give equal text. The version is last, to show that nothing was cut off. */
export function writeLink({ seed, depth, biome, room, shape, sketch, tuning }: Setup): string {
  const { style, width, height, mask } = shape;
  const paramsOf = (prefix: string, params: Partial<Params> = {}): [string, unknown][] =>
    PARAM_NAMES.map((name) => [prefix + name, params[name]]);
  const entries = [
    ...Object.entries({ seed, floor: depth, biome, room, style, width, height, doors: doorLetters(mask) }),
    ...paramsOf('', tuning.params),
    ...BIOME_NAMES.flatMap((name) => paramsOf(`${name}.`, tuning.biomes?.[name])),
    ['sketch', sketch && packSketch(sketch)],
    ['v', sketch ? LINK_VERSIONS.sketched : LINK_VERSIONS.plain],
  ];
  const given = entries.filter(([, value]) => value !== null && value !== undefined);
  return new URLSearchParams(given.map((entry) => entry.map(String))).toString();
}

function readEntries(text: string): URLSearchParams {
  if (text.length > LONGEST_LINK) throw new InputError(LINK, `must be at most ${LONGEST_LINK} characters long`);
  // A link pasted from a message often brings the sentence's punctuation along.
  const entries = new URLSearchParams(text.trim().replace(/(?<=v=\d+)[.,;:!?)\]>'"]+$/, ''));
  const version = entries.get('v');
  if (version === null) throw new InputError('v', 'is missing from the end of the link, which may have been cut short');
  if (!Object.values(LINK_VERSIONS).includes(version)) {
    throw new InputError(
      'v',
      `is ${quote(version)}, but this Molespire reads links up to version ${LINK_VERSIONS.sketched}`,
    );
  }
  for (const key of entries.keys()) {
    if (!PLACE_KEYS.includes(key) && !PARAM_KEYS.includes(key)) throw new InputError(LINK, `has no key ${quote(key)}`);
    if (entries.getAll(key).length > 1) throw new InputError(key, 'is in the link more than once');
  }
  return entries;
}

function readTuning(entries: URLSearchParams): Tuning {
  const paramsOf = (prefix: string): Partial<Params> =>
    Object.fromEntries(
      PARAM_NAMES.flatMap((name) => {
        const text = entries.get(prefix + name);
        return text === null ? [] : [[name, parseParam(name)(prefix + name, text)]];
      }),
    );
  const biomes = BIOME_NAMES.map((biome) => [biome, paramsOf(`${biome}.`)] as const);
  return checkTuning({
    params: paramsOf(''),
    biomes: Object.fromEntries(biomes.filter(([, params]) => Object.keys(params).length > 0)),
  });
}

/** Reads the text after a link's "#". Throws an `InputError` that names the key at fault. */
export function readLink(text: string): Setup {
  const entries = readEntries(text);
  const read = <T>(key: string, parse: (key: string, text: string) => T): T | null => {
    const value = entries.get(key);
    return value === null ? null : parse(key, value);
  };
  const shape = {
    style: read('style', oneOf(ROOM_STYLES)) ?? DEFAULT_ROOM.style,
    width: read('width', numberIn(LINK_SIDE)) ?? DEFAULT_ROOM.width,
    height: read('height', numberIn(LINK_SIDE)) ?? DEFAULT_ROOM.height,
    mask: read('doors', parseDoors) ?? DEFAULT_ROOM.mask,
  };
  return {
    seed: normaliseSeed(entries.get('seed') ?? ''),
    depth: read('floor', numberIn(LIMITS.depth)) ?? 1,
    biome: read('biome', oneOf(BIOME_NAMES)),
    room: read('room', numberIn(ROOM_INDEX)),
    shape,
    sketch: read('sketch', (_, packed) => unpackSketch(packed, shape)) ?? undefined,
    tuning: readTuning(entries),
  };
}
