import { flood, UNREACHED } from '../../core/flood.ts';
import { type Size, toRows } from '../../core/grid.ts';
import { createRandom } from '../../core/random.ts';
import { ALL_SIDES } from '../../core/sides.ts';
import { type CommonOptions, checkOptions, LIMITS } from '../options.ts';
import { checkKeys, checkNumber } from '../params/checks.ts';
import { checkParams } from '../params/tuning.ts';
import { Hold, LETTERS } from '../sketches/letters.ts';
import { withOpenEntrances } from '../sketches/piece.ts';
import { drawTile, piecesFor } from '../sketches/placing.ts';
import { fillOf } from './fills/mix.ts';
import { Cell, GeomorphTile } from './tile.ts';

export interface TileOptions
  extends Pick<CommonOptions, 'seed' | 'depth' | 'biome' | 'params' | 'biomes' | 'fill' | 'pieces'> {
  /** The open sides, added up: N=1, W=2, E=4, S=8. From 0 to 15. */
  mask: number;
  /** From 3. By default, the `tileSize` parameter. */
  width?: number;
  height?: number;
}

/** One of the 16 geomorph tiles, and the two templates that it was made from. */
export interface TileJson {
  mask: number;
  /** `#` wall and `.` floor, all of which is joined to the path. */
  rows: string[];
  /** `#` where there must be wall. */
  border: string[];
  /** `o` where there must be floor. */
  path: string[];
}

const KEYS = ['seed', 'mask', 'width', 'height', 'depth', 'biome', 'params', 'biomes', 'fill', 'pieces'];
const MASKS = { min: 0, max: ALL_SIDES, step: 1 };

/** A tile does not know its neighbours, so floor that only they might reach is turned to wall. */
function fillCutOffFloor({ cells, width }: GeomorphTile): void {
  const open = cells.map((cell) => Number(cell !== Cell.Wall));
  flood(width, open, [Math.max(cells.indexOf(Cell.Path), 0)]).forEach((steps, i) => {
    if (steps === UNREACHED) cells[i] = Cell.Wall;
  });
}

/** An authored tile is its own two templates: what it draws solid must be wall, and what it draws open must be floor. */
function drawAuthored({ cells }: GeomorphTile, rows: readonly string[]): void {
  [...withOpenEntrances(rows).join('')].forEach((letter, i) => {
    const { hold } = LETTERS[letter];
    if (hold !== Hold.Free) cells[i] = hold === Hold.Solid ? Cell.Wall : Cell.Path;
  });
}

/** If the fill has parted the floor that is drawn, all that the author left undecided is opened. */
function joinAuthored({ cells, width }: GeomorphTile, rows: readonly string[]): void {
  const open = cells.map((cell) => Number(cell !== Cell.Wall));
  const steps = flood(width, open, [cells.indexOf(Cell.Path)]);
  if (cells.every((cell, i) => cell !== Cell.Path || steps[i] !== UNREACHED)) return;
  [...rows.join('')].forEach((letter, i) => {
    if (letter === '?' && cells[i] === Cell.Wall) cells[i] = Cell.Free;
  });
}

/** A tile that fits any other of its size whose facing side agrees. Throws an `InputError` that names any option that cannot be used. */
export function geomorphTile(options: TileOptions): TileJson {
  checkKeys('options', options, KEYS);
  // Unless told otherwise the path is as narrow as can be centred, which leaves a small tile something to fill.
  const tuned = { ...options, params: { corridorWidth: 1, ...checkParams('params', options.params) } };
  const checked = checkOptions(tuned);
  const { seed, params, fill = fillOf(params) } = checked;
  const mask = checkNumber('mask', options.mask, MASKS);
  const width = checkNumber('width', options.width ?? params.tileSize, LIMITS.tileSide);
  const height = checkNumber('height', options.height ?? params.tileSize, LIMITS.tileSide);
  const tile = new GeomorphTile({ width, height }, params.corridorWidth);
  /** `glyphs` are in the order of `Cell`. */
  const print = (glyphs: string): string[] => toRows({ width, height, tiles: tile.cells }, glyphs);

  tile.drawBorder(mask);
  tile.drawPath();
  const own = piecesFor(checked.pieces, checked).filter((piece) => piece.tile);
  const fits = (size: Size): boolean => size.width === width && size.height === height;
  const authored = drawTile(own, mask, fits, createRandom(seed, `authored/${mask}`));
  if (authored) drawAuthored(tile, authored.rows);
  const templates = { border: print('#..'), path: print('..o') };
  if (mask === 0) tile.cells.fill(Cell.Wall);
  else fill(tile, params.fillDensity, createRandom(seed, `tile/${mask}`));
  if (authored) joinAuthored(tile, authored.rows);
  fillCutOffFloor(tile);
  return { mask, rows: print('#..'), ...templates };
}
