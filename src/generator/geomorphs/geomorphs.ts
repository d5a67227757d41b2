import type { Size } from '../../core/grid.ts';
import { below, pickWeighted } from '../../core/random.ts';
import { sidesOf } from '../../core/sides.ts';
import type { TileStage } from '../record.ts';
import { type Carving, doorAt, Rock } from '../rock.ts';
import type { Fill } from './fills/fills.ts';
import { FILLS } from './fills/fills.ts';
import { cutLanes } from './lanes.ts';
import { planMosaic, trimDeadEnds } from './mosaic.ts';
import { type Band, Cell, centredBand, GeomorphTile } from './tile.ts';

const MIX = Object.values(FILLS);

/** Lays tiles into a room of at most `size`. */
export function layGeomorphs(size: Size, carving: Carving): Rock {
  const { params, random } = carving;
  const { fill, tileScale } =
    params.fill === 'mixed'
      ? pickWeighted(random, MIX, ({ weight }) => weight)
      : { ...FILLS[params.fill], tileScale: 1 };
  const aim = params.tileSize * tileScale;
  return assemble(
    { columns: cutLanes(size.width, aim, carving), rows: cutLanes(size.height, aim, carving), fill },
    carving,
  );
}

export interface Assembly {
  columns: Band[];
  rows: Band[];
  fill: Fill;
}

const lengthOf = (lanes: Band[]): number => lanes.reduce((length, { span }) => length + span, 0);
const widestOf = (lanes: Band[]): number => lanes.reduce((widest, { span }) => Math.max(widest, span), 0);

export function assemble({ columns, rows, fill }: Assembly, { mask, params, random, record }: Carving): Rock {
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

  trimDeadEnds(masks, count, random);

  // Every tile is drawn in this one buffer, as making another costs more than filling it.
  const bench = new Uint8Array(widestOf(columns) * widestOf(rows));
  masks.forEach((tileMask, place) => {
    const { offset: x, span: width } = columns[place % count.width];
    const { offset: y, span: height } = rows[Math.floor(place / count.width)];
    const rect = { x, y, width, height };
    const tile = new GeomorphTile(rect, params.corridorWidth, bench.subarray(0, width * height));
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
  });
  for (const door of doors) rock.openDoor(door, 0);
  return rock;
}
