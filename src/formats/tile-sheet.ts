import { GLYPHS, isBorder } from '../core/grid.ts';
import { sidesOf } from '../core/sides.ts';
import type { TileJson } from '../generator/geomorphs/tile-set.ts';
import type { Floor, FloorRoom } from '../generator/layout.ts';
import { Rock } from '../generator/rock.ts';
import { emptyRoom } from '../generator/room.ts';
import { type Arrangement, arrange } from './arrangement.ts';

const COLUMNS = 4;
const PICTURES = ['border', 'path', 'rows'] as const;
/** The longest heading, and a gap. */
const LEAST_WIDTH = 8;

/** Each tile under its mask, beside its two templates. */
export function tilesToAscii(tiles: readonly TileJson[]): string {
  const printed = tiles.map((tile) => {
    const width = Math.max(tile.rows[0].length + 2, LEAST_WIDTH);
    const line = (cells: readonly string[]): string =>
      `${cells
        .map((cell) => cell.padEnd(width))
        .join(' ')
        .trimEnd()}\n`;
    const sides = sidesOf(tile.mask)
      .map(({ name }) => name)
      .join('');
    const pictures = tile.rows.map((_, y) => line(PICTURES.map((picture) => tile[picture][y])));
    return `mask ${tile.mask}: ${sides || 'closed'}\n${line(['border', 'path', 'filled'])}${pictures.join('')}`;
  });
  return printed.join('\n');
}

/** Each tile's two templates as the text of a piece, from which to draw a tile of one's own. The solid one can't be a piece. */
export function tilesToSketches(tiles: readonly TileJson[]): string {
  const pieces = tiles
    .filter(({ mask }) => mask !== 0)
    .map(({ mask, border, path }) => {
      const size = { width: border[0].length, height: border.length };
      const open = (x: number, y: number): string => (isBorder(size, x, y) ? '+' : '.');
      const rows = border.map((row, y) => row.replace(/\./g, (_, x) => (path[y][x] === 'o' ? open(x, y) : '?')));
      return `name: tile-${mask}\ntile: yes\n\n${rows.join('\n')}\n`;
    });
  return pieces.join('\n');
}

/** The set as rooms without doors, four to a row, so that whatever draws a floor can draw it. */
export function tilesAsFloor(
  tiles: readonly TileJson[],
  { seed, depth, biome }: Pick<Floor, 'seed' | 'depth' | 'biome'>,
): Floor {
  const rooms = tiles.map(({ mask, rows }): FloorRoom => {
    const rock = new Rock({ width: rows[0].length, height: rows.length });
    rock.tiles.set(Array.from(rows.join(''), (glyph) => GLYPHS.indexOf(glyph)));
    const room = emptyRoom(rock, {
      seed,
      biome,
      mask,
      style: 'geomorph',
      kind: 'connector',
      reward: null,
      attempts: 1,
    });
    return { ...room, cell: { x: mask % COLUMNS, y: Math.floor(mask / COLUMNS) } };
  });
  return { seed, depth, biome, start: 0, exit: 0, rooms };
}

/** That floor, with each tile under its mask. */
export function arrangeTiles(sheet: Floor): Arrangement {
  const arranged = arrange(sheet);
  return { ...arranged, captions: arranged.captions.map((caption, mask) => ({ ...caption, text: String(mask) })) };
}
