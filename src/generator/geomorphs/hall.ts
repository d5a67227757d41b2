import type { Size } from '../../core/grid.ts';
import { between, type Random } from '../../core/random.ts';
import type { Carving } from '../carving.ts';
import type { Rock } from '../rock.ts';
import { assemble } from './geomorphs.ts';
import { GeomorphTile } from './tile.ts';

/** The narrowest gap in a hall. A boss's body is under two tiles across. */
const GAP = 3;
const PILLAR = 2;

function hallFill(tile: GeomorphTile, _density: number, random: Random): void {
  const { columns, rows } = tile;
  const arm = Math.min(columns.offset, rows.offset);
  const cut = between(random, 2, Math.min(3, Math.max(2, arm - 2)));
  if (random() < 0.5) tile.chamfer(Math.min(cut + 2, arm));
  else tile.buildMirrored({ x: 0, y: 0, width: cut, height: cut });

  const nearestX = cut + GAP;
  const farthestX = columns.offset - PILLAR - 2;
  const farthestY = rows.offset - PILLAR;
  if (farthestX < nearestX || farthestY < 1 + GAP) return;
  tile.buildMirrored({
    x: between(random, nearestX, farthestX),
    y: between(random, 1 + GAP, farthestY),
    width: PILLAR,
    height: PILLAR,
  });
}

/** A treasure room, shop or arena: one great mirrored tile, with pillars if it is large. */
export function buildHall(size: Size, carving: Carving): Rock {
  const tile = new GeomorphTile(size, carving.params.corridorWidth);
  return assemble({ tile, count: { width: 1, height: 1 }, fill: hallFill }, carving);
}
