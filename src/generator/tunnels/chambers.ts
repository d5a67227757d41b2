import { largestOpenSquare, type Rect, type Size, Tile } from '../../core/grid.ts';
import { SIDES, type SideName } from '../../core/sides.ts';
import { ROUND_SHAPES, SQUARE_SHAPES } from './chamber-shapes.ts';

/** A chamber's shape, made ready for moles of one width. */
export interface Chamber extends Size {
  /** Its floor, as runs of tiles. */
  runs: Rect[];
  /** For each side, the offsets at which a tunnel can join, the most central first. */
  mouths: Record<SideName, number[]>;
}

export interface ChamberKit {
  square: Chamber[];
  round: Chamber[];
  /** The fallback where nothing larger fits. */
  small: { square: Chamber[]; round: Chamber[] };
}

const SMALL_AREA = 30;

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

function prepare(rows: string[], span: number): Chamber {
  const width = rows[0].length;
  const height = rows.length;
  const fits = (x: number, y: number): boolean =>
    rows.slice(y, y + span).every((row) => !row.slice(x, x + span).includes('#'));
  const offsets = (length: number, isMouth: (offset: number) => boolean): number[] => {
    const offCentre = (offset: number): number => Math.abs(2 * offset + span - length);
    return Array.from({ length: length - span + 1 }, (_, offset) => offset)
      .filter(isMouth)
      .sort((a, b) => offCentre(a) - offCentre(b));
  };
  return {
    width,
    height,
    runs: rows.flatMap((row, y) =>
      [...row.matchAll(/\.+/g)].map((run) => ({ x: run.index, y, width: run[0].length, height: 1 })),
    ),
    mouths: {
      N: offsets(width, (x) => fits(x, 0)),
      W: offsets(height, (y) => fits(0, y)),
      E: offsets(height, (y) => fits(width - span, y)),
      S: offsets(width, (x) => fits(x, height - span)),
    },
  };
}

function usable(drawings: string, span: number, widestOpen: number): Chamber[] {
  const openSquare = (rows: string[]): number => {
    const tiles = [...rows.join('')].map((glyph) => (glyph === '.' ? Tile.Floor : Tile.Wall));
    return largestOpenSquare({ width: rows[0].length, height: rows.length, tiles });
  };
  return drawings
    .trim()
    .split('\n\n')
    .map((drawing) => drawing.split('\n'))
    .filter((rows) => openSquare(rows) <= widestOpen)
    .flatMap(orientations)
    .map((rows) => prepare(rows, span))
    .filter(({ mouths }) => SIDES.every(({ name }) => mouths[name].length > 0));
}

const kits = new Map<number, ChamberKit>();

/** The chambers that moles of this width may dig. */
export function chamberKit(span: number, widestOpen: number): ChamberKit {
  const key = span * 100 + widestOpen;
  let kit = kits.get(key);
  if (!kit) {
    const square = usable(SQUARE_SHAPES, span, widestOpen);
    const round = usable(ROUND_SHAPES, span, widestOpen);
    const isSmall = ({ width, height }: Size): boolean => width * height <= SMALL_AREA;
    kit = { square, round, small: { square: square.filter(isSmall), round: round.filter(isSmall) } };
    kits.set(key, kit);
  }
  return kit;
}
