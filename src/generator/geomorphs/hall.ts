import type { Size } from '../../core/grid.ts';
import { between, type Random } from '../../core/random.ts';
import type { Carving, Rock } from '../rock.ts';
import { assemble } from './geomorphs.ts';
import type { GeomorphTile } from './tile.ts';

/** The narrowest gap in a hall. A boss's body is under two tiles across. */
const GAP = 3;
const PILLAR = 2;
/** Walls this thick hold an alcove, and give the door a porch. */
const RIM = 2;

function hallFill(tile: GeomorphTile, _density: number, random: Random): void {
  const { width, height, columns, rows } = tile;
  tile.buildMirrored({ x: 0, y: 0, width, height: RIM });
  tile.buildMirrored({ x: 0, y: 0, width: RIM, height });

  const isArena = rows.offset >= RIM + GAP + PILLAR;
  const cut = between(random, 1, isArena ? 2 : Math.min(2, rows.offset - RIM - 1));
  if (random() < 0.5) tile.chamfer(2 * RIM + cut);
  else tile.buildMirrored({ x: RIM, y: RIM, width: cut, height: cut });
  if (!isArena) return;

  const x = between(random, RIM + cut + GAP, columns.offset - PILLAR - 1);
  const y = between(random, RIM + GAP, rows.offset - PILLAR);
  tile.buildMirrored({ x, y, width: PILLAR, height: PILLAR });
}

/** A treasure room, shop or arena: one great mirrored tile, with pillars if it is large. */
export function buildHall({ width, height }: Size, carving: Carving): Rock {
  return assemble(
    { columns: [{ offset: 0, span: width }], rows: [{ offset: 0, span: height }], fill: hallFill },
    carving,
  );
}
