import type { Size } from '../../core/grid.ts';
import { below, pickWeighted } from '../../core/random.ts';
import { sidesOf } from '../../core/sides.ts';
import { type Carving, doorAt } from '../carving.ts';
import type { TileStage } from '../record.ts';
import { Rock } from '../rock.ts';
import type { Fill } from './fills/fill.ts';
import { FILLS } from './fills/fills.ts';
import { planMosaic, trimDeadEnds } from './mosaic.ts';
import { Cell, GeomorphTile } from './tile.ts';

const MIX = Object.values(FILLS);
const SMALLEST_TILE = 5;
/** A room may come out this much under the size asked for. */
const MOST_LOST = 0.12;

/** Cuts a side into tiles of about `size`. */
function divide(length: number, size: number, pathWidth: number): { count: number; side: number } {
  let count = Math.max(1, Math.min(Math.round(length / size), Math.floor(length / SMALLEST_TILE)));
  while ((length % count) / length > MOST_LOST) count--;
  const side = Math.floor(length / count);
  // A tile of the wrong parity widens its path by one, so give up a cell where that costs little.
  const trim =
    (side - pathWidth) & 1 &&
    side > SMALLEST_TILE &&
    1 - ((side - 1) * count) / length <= MOST_LOST &&
    length - count >= 9;
  return { count, side: trim ? side - 1 : side };
}

/** Lays tiles into a room of at most `size`. */
export function layGeomorphs(size: Size, carving: Carving): Rock {
  const { params, random } = carving;
  const { fill, tileScale } =
    params.fill === 'mixed'
      ? pickWeighted(random, MIX, ({ weight }) => weight)
      : { ...FILLS[params.fill], tileScale: 1 };
  const across = divide(size.width, params.tileSize * tileScale, params.corridorWidth);
  const down = divide(size.height, params.tileSize * tileScale, params.corridorWidth);
  const tile = new GeomorphTile({ width: across.side, height: down.side }, params.corridorWidth);
  return assemble({ tile, count: { width: across.count, height: down.count }, fill }, carving);
}

export interface Assembly {
  tile: GeomorphTile;
  /** Tiles across and down. */
  count: Size;
  fill: Fill;
}

export function assemble({ tile, count, fill }: Assembly, { mask, params, random, record }: Carving): Rock {
  const { width, height } = tile;
  const rock = new Rock({ width: width * count.width, height: height * count.height }, record);
  const masks = planMosaic(count, params.loops, random);

  // Where an outer edge is open, it narrows to a door as wide as the path.
  const doors = sidesOf(mask).map((side) => {
    const column = side.dx === 0 ? below(random, count.width) : side.dx < 0 ? 0 : count.width - 1;
    const row = side.dy === 0 ? below(random, count.height) : side.dy < 0 ? 0 : count.height - 1;
    masks[row * count.width + column] |= side.bit;
    const { offset, span } = side.dx === 0 ? tile.columns : tile.rows;
    return doorAt(rock, side, { offset: offset + (side.dx === 0 ? column * width : row * height), span });
  });

  trimDeadEnds(masks, count, random);

  masks.forEach((tileMask, place) => {
    const rect = { x: (place % count.width) * width, y: Math.floor(place / count.width) * height, width, height };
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
