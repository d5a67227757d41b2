import { pointAt, type Size } from '../core/grid.ts';
import { InputError, quote } from '../core/input-error.ts';
import { FILE, parseJson } from '../core/json-file.ts';
import { LIMITS } from '../generator/limits.ts';
import { withoutLine } from '../generator/sketches/drawing.ts';
import { LETTERS } from '../generator/sketches/letters.ts';
import { PIECE_KEYS, type Piece, readPiece } from '../generator/sketches/piece.ts';
import { readSketch } from '../generator/sketches/sketch.ts';
import { type Entry, gidsOf, type Inflate, inflateAhead } from './tiled-layer-data.ts';
import { CHECKSUM, checksumOf, SKETCH } from './tiled-objects.ts';

/** In megabytes. Tiled writes about 17 for the largest room. */
export const LARGEST_TILED_FILE = 64;

type TiledFile = Entry & Size;

const entriesOf = (list: unknown): Entry[] => (Array.isArray(list) ? list.map((item) => Object(item)) : []);
const named = (list: Entry[], wanted: string): Entry[] =>
  list.filter(({ name }) => String(name).trim().toLowerCase() === wanted);
const propertyOf = ({ properties }: Entry, name: string): unknown => named(entriesOf(properties), name)[0]?.value;

function refuse(problem: string): never {
  throw new InputError(FILE, problem);
}

/** Whether a file's text is for the readers below: JSON, or the XML that they refuse. No sketch or piece starts so. */
export function isTiled(text: string): boolean {
  return /^\s*[{<]/.test(text);
}

export function parseMap(text: string): TiledFile {
  if (typeof text !== 'string') refuse(`must be text, not ${quote(text)}`);
  const json = text.replace(/^\uFEFF/, '');
  if (json.trimStart().startsWith('<'))
    refuse('is XML, as a .tmx is; in Tiled, choose File > Save As and the type "JSON map files (*.tmj)"');
  const map = Object(parseJson(json));
  const { type, layers, infinite, orientation = 'orthogonal', width, height } = map;
  if (!Array.isArray(layers))
    refuse(`must be a map from Tiled, ${type === 'tileset' ? 'not a tileset' : 'but has no layers'}`);
  if (infinite) refuse('is an infinite map; in Map Properties, untick Infinite');
  if (orientation !== 'orthogonal') refuse(`must be an orthogonal map, not ${quote(orientation)}`);
  const { max } = LIMITS.side;
  if (![width, height].every((side) => Number.isInteger(side) && side > 0 && side <= max))
    refuse(`must be a map with sides of at most ${max} tiles, not ${quote(width)}x${quote(height)}`);
  return map;
}

/** Every layer, with those in groups at any depth. */
function layersOf(map: Entry): Entry[] {
  const layers = entriesOf(map.layers);
  for (const { layers: inner } of layers) for (const layer of entriesOf(inner)) layers.push(layer);
  return layers;
}

function sketchLayerOf(layers: Entry[]): Entry {
  const tileLayers = layers.filter(({ type }) => type === 'tilelayer');
  const found = named(tileLayers, SKETCH);
  if (found.length === 0)
    refuse(`has no tile layer named "${SKETCH}"; start from a map that Molespire exports, which has one`);
  if (found.length > 1) refuse(`has ${found.length} tile layers named "${SKETCH}"; rename all but one`);
  if (entriesOf(named(layers, 'rooms')[0]?.objects).length > 1)
    refuse(
      'has several rooms in its layer "rooms"; export one with --room, or crop the map to one and delete that layer',
    );
  return found[0];
}

/** Returns a function that gives the letter of a tile. A tileset's numbers run up to the next one's first. */
function createSpeller(map: TiledFile): (gid: number, index: number) => string {
  const tilesets = entriesOf(map.tilesets).sort((a, b) => Number(b.firstgid) - Number(a.firstgid));
  const known = new Map([[0, '?']]);
  const lookUp = (gid: number, index: number): string => {
    const { firstgid, source, tiles } = tilesets.find((tileset) => Number(tileset.firstgid) <= gid) ?? {};
    if (source) refuse(`keeps its tileset in ${quote(source)}; in the Tilesets panel, choose Embed Tileset`);
    const letter = propertyOf(entriesOf(tiles).find(({ id }) => id === gid - Number(firstgid)) ?? {}, SKETCH);
    if (typeof letter === 'string' && Object.hasOwn(LETTERS, letter)) return letter;
    const { x, y } = pointAt(map, index);
    const what = letter === undefined ? 'a tile with no letter' : `a tile with the unknown letter ${quote(letter)}`;
    return refuse(
      `has ${what} at tile ${x},${y}; paint with the tileset's first row, or give the tile a property "${SKETCH}"`,
    );
  };
  return (gid, index) => {
    const letter = known.get(gid) ?? lookUp(gid, index);
    known.set(gid, letter);
    return letter;
  };
}

/** Whoever edits the walls' art and not the sketch expects another room than they would get. */
function checkEditedLayer(layers: Entry[], sketch: Entry, letters: string[], inflate: Inflate): void {
  const [walls] = named(layers, 'walls');
  const exported = walls && propertyOf(walls, CHECKSUM);
  if (exported === undefined) return;
  if (propertyOf(sketch, CHECKSUM) !== checksumOf(letters.map((letter) => letter.charCodeAt(0)))) return;
  if (exported !== checksumOf(gidsOf(walls, letters.length, inflate).map(Math.sign)))
    refuse(
      `has changes in the layer "walls" and none in "${SKETCH}", which alone is read; make them there, or delete "walls"`,
    );
}

function rowsOf(map: TiledFile, inflate: Inflate): string[] {
  const { width, height } = map;
  const layers = layersOf(map);
  const sketch = sketchLayerOf(layers);
  const letters = gidsOf(sketch, width * height, inflate).map(createSpeller(map));
  checkEditedLayer(layers, sketch, letters, inflate);
  return Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width).join(''));
}

/** A map's rows are checked as text, whose lines mean nothing to someone in Tiled. */
function withoutLines<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(withoutLine(error.key), withoutLine(error.problem));
  }
}

export function sketchIn(map: TiledFile, inflate: Inflate): string[] {
  const rows = rowsOf(map, inflate);
  return withoutLines(() => readSketch(rows.join('\n')));
}

/** The map's properties are the piece's keys, and `name` serves if they give none. */
export function pieceIn(map: TiledFile, name: string, inflate: Inflate): Piece {
  const rows = rowsOf(map, inflate);
  const heading = PIECE_KEYS.flatMap((key) => {
    const value = propertyOf(map, key) ?? (key === 'name' ? name : undefined);
    return value === undefined ? [] : [`${key}: ${String(value).replace(/\s+/g, ' ')}`];
  });
  return withoutLines(() => readPiece([...heading, '', ...rows].join('\n')));
}

function inflaterFor(map: TiledFile): Promise<Inflate> {
  const layers = layersOf(map);
  return inflateAhead([sketchLayerOf(layers), ...named(layers, 'walls').slice(0, 1)], map.width * map.height);
}

/** The rows of a room's sketch, from the text of a .tmj. Rejects with an `InputError` that says how to mend the map. */
export async function readTiledSketch(text: string): Promise<string[]> {
  const map = parseMap(text);
  return sketchIn(map, await inflaterFor(map));
}

/** The same for a piece. */
export async function readTiledPiece(text: string, name = 'piece'): Promise<Piece> {
  const map = parseMap(text);
  return pieceIn(map, name, await inflaterFor(map));
}

/** The map's letters as they are painted, whether or not they make a room, and whether it is meant as a piece. */
export async function readTiledRows(text: string): Promise<{ rows: string[]; isPiece: boolean }> {
  const map = parseMap(text);
  const isSmall = Math.min(map.width, map.height) < LIMITS.side.min;
  const isPiece = isSmall || PIECE_KEYS.some((key) => propertyOf(map, key) !== undefined);
  return { rows: rowsOf(map, await inflaterFor(map)), isPiece };
}
