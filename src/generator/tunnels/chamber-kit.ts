import { largestOpenSquare, type Rect, type Size, Tile } from '../../core/grid.ts';
import { EAST, NORTH, SIDES, SOUTH, WEST } from '../../core/sides.ts';
import { ROUND_SHAPES, SQUARE_SHAPES } from './chamber-shapes.ts';

/** A chamber's shape, made ready for moles of one width. */
export interface Chamber extends Size {
  /** Its floor, as rectangles. */
  blocks: Rect[];
  /** For each side's bit, the offsets at which a tunnel can join, rising. */
  mouths: Record<number, number[]>;
}

/** What a mole draws from, in turn, until a chamber fits: large ones twice, then any, then small ones. */
type Family = Chamber[][];

export type ChamberKit = Record<'square' | 'round', Family>;

const SMALL_AREA = 30;
const LARGE_AREA = 42;

function orientations(rows: string[]): string[][] {
  const turn = (shape: string[]): string[] =>
    [...shape[0]].map((_, x) =>
      shape
        .map((row) => row[x])
        .reverse()
        .join(''),
    );
  const turns = [rows, turn(rows), turn(turn(rows)), turn(turn(turn(rows)))];
  return [...turns, ...turns.map((shape) => shape.toReversed())];
}

function blocksOf(rows: string[]): Rect[] {
  const blocks: Rect[] = [];
  rows.forEach((row, y) => {
    for (const { index: x, 0: run } of row.matchAll(/\.+/g)) {
      const above = blocks.find((block) => block.x === x && block.width === run.length && block.y + block.height === y);
      if (above) above.height++;
      else blocks.push({ x, y, width: run.length, height: 1 });
    }
  });
  return blocks;
}

function prepare(rows: string[], span: number): Chamber {
  const width = rows[0].length;
  const height = rows.length;
  const fits = (x: number, y: number): boolean =>
    rows.slice(y, y + span).every((row) => !row.slice(x, x + span).includes('#'));
  const offsets = (length: number, isMouth: (offset: number) => boolean): number[] =>
    Array.from({ length: length - span + 1 }, (_, offset) => offset).filter(isMouth);
  return {
    width,
    height,
    blocks: blocksOf(rows),
    mouths: {
      [NORTH.bit]: offsets(width, (x) => fits(x, 0)),
      [WEST.bit]: offsets(height, (y) => fits(0, y)),
      [EAST.bit]: offsets(height, (y) => fits(width - span, y)),
      [SOUTH.bit]: offsets(width, (x) => fits(x, height - span)),
    },
  };
}

function usable(drawings: string, span: number, widestOpen: number): Family {
  const openSquare = (rows: string[]): number => {
    const tiles = [...rows.join('')].map((glyph) => (glyph === '.' ? Tile.Floor : Tile.Wall));
    return largestOpenSquare({ width: rows[0].length, height: rows.length, tiles });
  };
  const all = drawings
    .trim()
    .split('\n\n')
    .map((drawing) => drawing.split('\n'))
    .filter((rows) => openSquare(rows) <= widestOpen)
    .flatMap(orientations)
    .map((rows) => prepare(rows, span))
    .filter(({ mouths }) => SIDES.every(({ bit }) => mouths[bit].length > 0));
  const large = all.filter(({ width, height }) => width * height >= LARGE_AREA && Math.min(width, height) >= 6);
  const small = all.filter(({ width, height }) => width * height <= SMALL_AREA);
  return [large, large, all, small].filter(({ length }) => length > 0);
}

const kits = new Map<number, ChamberKit>();

/** The chambers that moles of this width may dig. */
export function chamberKit(span: number, widestOpen: number): ChamberKit {
  const key = span * 100 + widestOpen;
  let kit = kits.get(key);
  if (!kit) {
    kit = { square: usable(SQUARE_SHAPES, span, widestOpen), round: usable(ROUND_SHAPES, span, widestOpen) };
    kits.set(key, kit);
  }
  return kit;
}
