import { BIOME_NAMES, type BiomeName } from '../../content/biomes.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { LIMITS } from '../limits.ts';
import { checkChoice, checkNumber } from '../params/checks.ts';
import { Drawing, type Line, splitLines } from './drawing.ts';
import { LETTERS, OPEN } from './letters.ts';
import { checkOpenings, isHeading, openThresholds, settleOrRefuse } from './sketch.ts';
import { doorsIn, Stencil } from './stencil.ts';

const TURNINGS = ['yes', 'mirror', 'no'] as const;

/** Something authored that the generator places in rooms. It is plain data. */
export interface Piece {
  name: string;
  biomes: BiomeName[];
  /** The first and the last floor of each stretch on which it is met. */
  floors: [number, number][];
  /** Its chance in each room. Where those of several pieces add up to more than 1, they are weights. */
  weight: number;
  turning: (typeof TURNINGS)[number];
  /** It is a geomorph tile, used wherever its entrances are those of the mask. */
  tile: boolean;
  rows: string[];
}

type Heading = Omit<Piece, 'rows'>;

const LONGEST_NAME = 64;
/** A floor has these where its plan puts them. */
const NOT_IN_A_PIECE = '>@BP';
const SYNONYMS = new Map(Object.entries({ true: 'yes', any: 'yes', all: 'yes', false: 'no', none: 'no' }));

const isAll = (text: string): boolean => /^(all|any)$/i.test(text);
const answer = (text: string): string => SYNONYMS.get(text.toLowerCase()) ?? text;

function readFloors(key: string, text: string): [number, number][] {
  const { min, max } = LIMITS.depth;
  if (isAll(text)) return [[min, max]];
  return text.split(',').map((part) => {
    const [, from, onward, to] = part.trim().match(/^(\d+)\s*(?:([-–+]|to|\.\.)\s*(\d+)?)?$/) ?? [];
    const [first, last] = [Number(from), onward ? Number(to ?? max) : Number(from)];
    if (first >= min && first <= last && last <= max) return [first, last];
    throw new InputError(key, `must be floors from ${min}, such as 3, 2-5 or 7+, not ${quote(text)}`);
  });
}

/** How the value of each key is read. */
const READERS: { [Key in keyof Heading]: (key: string, text: string) => Heading[Key] } = {
  name(key, text): string {
    if (text !== '' && text.length <= LONGEST_NAME && !/\p{Cc}/u.test(text)) return text.normalize();
    throw new InputError(key, `must be 1 to ${LONGEST_NAME} characters that can be shown, not ${quote(text)}`);
  },
  biomes: (key, text) =>
    isAll(text) ? [...BIOME_NAMES] : text.split(/[\s,]+/).map((name) => checkChoice(key, name, BIOME_NAMES)),
  floors: readFloors,
  weight: (key, text) => checkNumber(key, /^[\d.]*\d$/.test(text) ? Number(text) : text, LIMITS.weight),
  turning: (key, text) => checkChoice(key, answer(text), TURNINGS),
  tile: (key, text) => checkChoice(key, answer(text), ['yes', 'no']) === 'yes',
};
export const PIECE_KEYS = Object.keys(READERS) as (keyof Heading)[];
const DEFAULTS = { biomes: 'all', floors: 'all', weight: '1', turning: 'yes', tile: 'no' };

function readHeading(lines: readonly Line[], name: string): Heading {
  const given = new Map<string, { value: string; number: number }>();
  for (const { text, number } of lines) {
    const colon = text.indexOf(':');
    const key = checkChoice(`piece's key at line ${number}`, text.slice(0, colon), PIECE_KEYS);
    if (given.has(key)) throw new InputError('piece', `has a second ${key} at line ${number}`);
    given.set(key, { value: text.slice(colon + 1).trim(), number });
  }
  const read = (key: keyof Heading): unknown => {
    const { value = { name, ...DEFAULTS }[key], number } = given.get(key) ?? {};
    return READERS[key](`piece's ${key}${number ? ` at line ${number}` : ''}`, value);
  };
  return Object.fromEntries(PIECE_KEYS.map((key) => [key, read(key)])) as Heading;
}

/** A tile meets its neighbours at the middle of each open side, and cannot count on a way round it. */
function checkAsTile(drawing: Drawing): void {
  const { rows, width, height } = drawing;
  const entrances = doorsIn(rows);
  if (entrances.length === 0) throw new InputError('piece', 'is a tile, and so must have an entrance: + on its edge');
  for (const entrance of entrances) {
    const [from, span, length] = 'NS'.includes(entrance.side)
      ? [entrance.x, entrance.width, width]
      : [entrance.y, entrance.height, height];
    if (from > (length - 1) >> 1 || from + span <= length >> 1)
      drawing.refuse(entrance, 'an entrance off the middle of its side', "that is where a tile's neighbour meets it");
  }
  const stencil = new Stencil({ width: width + 2, height: height + 2 });
  stencil.draw(withOpenEntrances(rows), { x: 1, y: 1 });
  settleOrRefuse(drawing, stencil, { x: 1, y: 1 });
}

/** Tries the rows out in the middle of open floor, from which all of theirs must be reached. */
function readRows(lines: readonly Line[], { tile }: Heading): string[] {
  const drawing = new Drawing('piece', lines, LIMITS.pieceSide);
  const { rows, width, height } = drawing;
  for (const at of drawing.find(NOT_IN_A_PIECE))
    drawing.refuse(at, `the ${LETTERS[rows[at.y][at.x]].name}`, "that belongs in a room's sketch");
  checkOpenings(drawing, 'an entrance', 'edge');
  if (tile) checkAsTile(drawing);
  // A frame this deep is larger than any space within, and so counts as the room.
  const frame = 2 + (Math.max(width, height) >> 2);
  const corner = { x: frame, y: frame };
  const stencil = new Stencil({ width: width + 2 * frame, height: height + 2 * frame });
  stencil.fix(stencil.width + 1, OPEN);
  stencil.draw(withOpenEntrances(rows), corner);
  openThresholds(drawing, stencil, corner, 'an entrance');
  settleOrRefuse(drawing, stencil, corner);
  return rows;
}

/** In a room, an entrance is plain floor. */
export function withOpenEntrances(rows: readonly string[]): string[] {
  return rows.map((row) => row.replaceAll('+', '.'));
}

/** A piece, from its file's text. `name` serves if the text gives none. Throws an `InputError` that gives the line of any fault. */
export function readPiece(text: string, name = 'piece'): Piece {
  const lines = splitLines('piece', text);
  const count = [...lines.map(isHeading), false].indexOf(false);
  if (count === 0 && lines.length > 0)
    throw new InputError('piece', `must begin with a line such as "name: shrine" at line ${lines[0].number}`);
  const stray = lines[count];
  if (stray && PIECE_KEYS.some((key) => stray.text.toLowerCase().startsWith(key)))
    throw new InputError(
      'piece',
      `has ${quote(stray.text)} at line ${stray.number}, which is neither "key: value" nor a row`,
    );
  const heading = readHeading(lines.slice(0, count), name);
  return { ...heading, rows: readRows(lines.slice(count), heading) };
}

/** A piece as the text of its file. */
export function pieceToText({ name, biomes, floors, weight, turning, tile, rows }: Piece): string {
  const stretch = ([first, last]: [number, number]): string =>
    last === LIMITS.depth.max ? `${first}+` : [...new Set([first, last])].join('-');
  const values = {
    name,
    biomes: BIOME_NAMES.every((biome) => biomes.includes(biome)) ? 'all' : biomes.join(', '),
    floors: floors.map(stretch).join(', '),
    weight: weight.toFixed(10).replace(/\.?0+$/, ''),
    turning,
    tile: tile ? 'yes' : 'no',
  };
  return `${[...PIECE_KEYS.map((key) => `${key}: ${values[key]}`), '', ...rows].join('\n')}\n`;
}

/** Each piece as it was when it last passed. A game gives the same pieces for every floor. */
const proven = new WeakMap<Piece, string>();

function checkPiece(key: string, value: unknown): Piece {
  const { name, biomes, floors, weight, rows } = Object(value);
  const isPiece =
    typeof name === 'string' &&
    typeof weight === 'number' &&
    [biomes, floors, rows].every(Array.isArray) &&
    floors.every(Array.isArray);
  if (!isPiece) throw new InputError(key, `must be what readPiece returns, not ${quote(value)}`);
  const piece = value as Piece;
  const text = pieceToText(piece);
  try {
    if (proven.get(piece) !== text) readPiece(text);
  } catch (error) {
    throw new InputError(`${key}:`, (error as InputError).message);
  }
  proven.set(piece, text);
  return piece;
}

/** Checks the `pieces` option. They may have been through JSON, or changed since they were read. */
export function checkPieces(value: unknown): Piece[] {
  if (!Array.isArray(value)) throw new InputError('pieces', `must be a list, not ${quote(value)}`);
  const { max } = LIMITS.pieces;
  if (value.length > max) throw new InputError('pieces', `must be at most ${max}, not ${value.length}`);
  const pieces = value.map((piece, n) => checkPiece(`pieces[${n}]`, piece));
  const twin = pieces.find(({ name }, n) => pieces.findIndex((other) => other.name === name) < n);
  if (twin) throw new InputError('pieces', `has two that are named ${quote(twin.name)}`);
  return pieces;
}
