import { isBorder, type Size } from '../../core/grid.ts';
import { InputError } from '../../core/input-error.ts';
import { Hold, LETTERS } from '../../generator/sketches/letters.ts';
import { withOpenEntrances } from '../../generator/sketches/piece.ts';
import { type Rows, rowsOf, sizeOf, tilesIn } from './strokes.ts';

export const FIRST_HEADING = 'name: my piece\nbiomes: all\nfloors: all\nweight: 0.25\nturning: yes';

/** Space on each side of a piece for the room's border, a door's porch and a tunnel. */
const RIM = 7;

const transposed = (rows: Rows): Rows => rowsOf({ width: rows.length, height: rows[0].length }, (x, y) => rows[x][y]);

/** Turns each gap in a wall along the top and the bottom into an entrance, if one can step through it. */
function withEntrances(rows: Rows): Rows {
  return rows.map((row, y) => {
    if (rows.length < 3 || y % (rows.length - 1) > 0) return row;
    const behind = rows[y === 0 ? 1 : y - 1];
    const open = (gap: string, start: number): string =>
      [...gap].map((floor, n) => (LETTERS[behind[start + n]].hold <= Hold.Safe ? '+' : floor)).join('');
    return row.replace(/(?<=[#T])\.+(?=[#T])/g, open);
  });
}

/** What is drawn inside a room's border, cut out as the rows of a piece. */
export function pieceIn(sketch: Rows): Rows {
  const size = sizeOf(sketch);
  const drawn = tilesIn({ x: 0, y: 0, ...size }).filter(({ x, y }) => sketch[y][x] !== '?' && !isBorder(size, x, y));
  if (drawn.length === 0) throw new InputError('piece', 'has no tiles; draw it inside the room, clear of the border');
  const [xs, ys] = [drawn.map(({ x }) => x), drawn.map(({ y }) => y)];
  const cut = sketch
    .slice(Math.min(...ys), Math.max(...ys) + 1)
    .map((row) => row.slice(Math.min(...xs), Math.max(...xs) + 1));
  return transposed(withEntrances(transposed(withEntrances(cut))));
}

/** The sketch of a room of at least this size, with a piece in its middle. */
export function roomRound(piece: Rows, least: Size): Rows {
  const rows = withOpenEntrances(piece);
  const { width, height } = sizeOf(rows);
  const size = { width: Math.max(least.width, width + 2 * RIM), height: Math.max(least.height, height + 2 * RIM) };
  return rowsOf(size, (x, y) => rows[y - ((size.height - height) >> 1)]?.[x - ((size.width - width) >> 1)] ?? '?');
}
