import { pointAt, type Size } from '../../core/grid.ts';
import { below } from '../../core/random.ts';
import { sidesOf } from '../../core/sides.ts';
import type { TileStage } from '../record.ts';
import { type Carving, doorAt, Rock } from '../rock.ts';
import type { Fill } from './fills/fills.ts';
import { drawRoomFill, fillOf } from './fills/mix.ts';
import { cutLanes, equalLanes } from './lanes.ts';
import { planMosaic, trimDeadEnds } from './mosaic.ts';
import { type Band, Cell, centredBand, GeomorphTile } from './tile.ts';

/** Lays a room of tiles that stretch to fill it. */
export function layGeomorphs(size: Size, carving: Carving): Rock {
  const { params, random } = carving;
  const { fill, tileScale } = carving.fill ? { fill: carving.fill, tileScale: 1 } : drawRoomFill(params, random);
  const aim = params.tileSize * tileScale;
  const [columns, rows] = [cutLanes(size.width, aim, carving), cutLanes(size.height, aim, carving)];
  return assemble({ columns, rows, fill, isTrimmed: true }, carving);
}

/** Lays a map: tiles of one size, of which none is left solid. */
export function layMap(size: Size, tile: Size, carving: Carving): Rock {
  const [columns, rows] = [equalLanes(size.width, tile.width), equalLanes(size.height, tile.height)];
  return assemble({ columns, rows, fill: carving.fill ?? fillOf(carving.params) }, carving);
}

export interface Assembly {
  columns: Band[];
  rows: Band[];
  fill: Fill;
  /** Some tiles that lead nowhere are left solid. */
  isTrimmed?: true;
}

const lengthOf = (lanes: Band[]): number => lanes.reduce((length, { span }) => length + span, 0);
const widestOf = (lanes: Band[]): number => lanes.reduce((widest, { span }) => Math.max(widest, span), 0);

export function assemble(
  { columns, rows, fill, isTrimmed }: Assembly,
  { mask, params, random, record }: Carving,
): Rock {
  const rock = new Rock({ width: lengthOf(columns), height: lengthOf(rows) }, record);
  const count = { width: columns.length, height: rows.length };
  const masks = planMosaic(count, params.loops, random);

  // Where an outer edge is open, it narrows to a door as wide as the path.
  const doors = sidesOf(mask).map((side) => {
    const column = side.dx === 0 ? below(random, count.width) : side.dx < 0 ? 0 : count.width - 1;
    const row = side.dy === 0 ? below(random, count.height) : side.dy < 0 ? 0 : count.height - 1;
    masks[row * count.width + column] |= side.bit;
    const lane = side.dx === 0 ? columns[column] : rows[row];
    const { offset, span } = centredBand(lane.span, params.corridorWidth);
    return doorAt(rock, side, { offset: lane.offset + offset, span });
  });

  if (isTrimmed) trimDeadEnds(masks, count, random);

  // Every tile is drawn in this one buffer, as making another costs more than filling it.
  const bench = new Uint8Array(widestOf(columns) * widestOf(rows));
  masks.forEach((tileMask, place) => {
    const at = pointAt(count, place);
    const { offset: x, span: width } = columns[at.x];
    const { offset: y, span: height } = rows[at.y];
    const rect = { x, y, width, height };
    const tile = new GeomorphTile(rect, params.corridorWidth, bench.subarray(0, width * height));
    tile.place = at;
    const note = (stage: TileStage): void =>
      record?.({ ...rect, type: 'tile', stage, mask: tileMask, cells: tile.cells.slice() });
    tile.drawBorder(tileMask);
    note('border');
    tile.drawPath();
    note('path');
    if (tileMask === 0) tile.cells.fill(Cell.Wall);
    else fill(tile, params.fillDensity, random);
    note('fill');
    rock.lay(rect, tile.cells);
    rock.mosaic.push({ x, y, width, height, mask: tileMask });
  });
  for (const door of doors) rock.openDoor(door, 0);
  return rock;
}
