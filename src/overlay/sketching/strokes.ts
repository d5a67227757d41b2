import { isBorder, type Point, type Rect, type Size } from '../../core/grid.ts';
import { Hold, LETTERS } from '../../generator/sketches/letters.ts';

export type Rows = readonly string[];

/** What a room's border can hold besides doors. */
const ON_THE_BORDER = '?#T';
const NARROWEST_DOOR = 2;

export const sizeOf = (rows: Rows): Size => ({ width: rows[0].length, height: rows.length });

export function rowsOf({ width, height }: Size, letterAt: (x: number, y: number) => string = (): string => '?'): Rows {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => letterAt(x, y)).join(''));
}

export const isBlank = (rows: Rows): boolean => rows.every((row) => /^\?*$/.test(row));

export function spanning(a: Point, b: Point): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export function tilesIn({ x, y, width, height }: Rect): Point[] {
  return Array.from({ length: width * height }, (_, n) => ({ x: x + (n % width), y: y + Math.floor(n / width) }));
}

export function edgeOf(rect: Rect): Point[] {
  return tilesIn(rect).filter(({ x, y }) => isBorder(rect, x - rect.x, y - rect.y));
}

/** A line that never steps diagonally, so that floor drawn with it can be walked and a wall has no chink. */
export function lineBetween(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const tiles = [from];
  for (let [x, y] = [0, 0]; x < across || y < down; ) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    tiles.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return tiles;
}

/** Whether a letter is one thing, and not something to cover an area with. */
export function isSingle(letter: string): boolean {
  const { thing, prop, pocket } = LETTERS[letter];
  return Boolean(thing ?? prop ?? pocket);
}

/** What a pen of this size covers at a tile. A door goes to the nearest border, and keeps out of the corners. */
export function nibAt(room: Size, { x, y }: Point, { letter, size }: { letter: string; size: number }): Rect {
  if (letter !== '+') {
    const side = isSingle(letter) ? 1 : size;
    return { x: x - ((side - 1) >> 1), y: y - ((side - 1) >> 1), width: side, height: side };
  }
  const span = Math.max(size, NARROWEST_DOOR);
  const along = (at: number, length: number): number => Math.max(1, Math.min(at, length - 1 - span));
  const end = (at: number, length: number): number => (2 * at < length ? 0 : length - 1);
  const isLevel = Math.abs(y - end(y, room.height)) <= Math.abs(x - end(x, room.width));
  return isLevel
    ? { x: along(x, room.width), y: end(y, room.height), width: span, height: 1 }
    : { x: end(x, room.width), y: along(y, room.height), width: 1, height: span };
}

function withLetters(rows: Rows, tiles: readonly Point[], letterAt: (tile: Point) => string): Rows {
  const grid = rows.map((row) => [...row]);
  for (const tile of tiles) if (rows[tile.y]?.[tile.x]) grid[tile.y][tile.x] = letterAt(tile);
  return grid.map((row) => row.join(''));
}

/** Leaves the border alone where it cannot hold the letter, and stands an enemy on whatever safe ground is drawn. */
export function painted(rows: Rows, tiles: readonly Point[], letter: string): Rows {
  const size = sizeOf(rows);
  return withLetters(rows, tiles, ({ x, y }) => {
    const former = rows[y][x];
    if (letter !== '+' && isBorder(size, x, y) && !ON_THE_BORDER.includes(letter)) return former;
    const { ground, hold } = LETTERS[former];
    if (letter !== 'e' || hold !== Hold.Safe) return letter;
    return (
      Object.keys(LETTERS).find((key) => LETTERS[key].thing === 'squad' && LETTERS[key].ground === ground) ?? letter
    );
  });
}

/** Fixes an area as it is in `room`, a whole room's sketch. A kept door brings the others, as a sketch's doors are its only ones. */
export function kept(rows: Rows, area: Rect, room: Rows): Rows {
  const isDoor = ({ x, y }: Point): boolean => room[y][x] === '+';
  const tiles = tilesIn(area);
  const doors = tiles.some(isDoor) ? edgeOf({ x: 0, y: 0, ...sizeOf(room) }).filter(isDoor) : [];
  return withLetters(rows, [...tiles, ...doors], ({ x, y }) => room[y][x]);
}

/** Adds or takes away tiles at the right and the bottom, just inside the border. */
export function resized(rows: Rows, size: Size): Rows {
  const former = sizeOf(rows);
  const source = (at: number, side: keyof Size): number =>
    at === size[side] - 1 ? former[side] - 1 : at < former[side] - 1 ? at : -1;
  return rowsOf(size, (x, y) => rows[source(y, 'height')]?.[source(x, 'width')] ?? '?');
}
