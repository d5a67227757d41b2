import { between, pick, type Random } from '../../../core/random.ts';
import type { GeomorphTile } from '../tile.ts';

/** Builds in the top left quarter, beside the path; the tile mirrors it into the other three. */
type Motif = (tile: GeomorphTile, random: Random) => void;

const block = (tile: GeomorphTile, width: number, height: number): void =>
  tile.buildMirrored({ x: 0, y: 0, width, height });

/** Walls all round, which leaves a doorway wherever the path goes out. */
function enclose(tile: GeomorphTile): void {
  block(tile, tile.columns.offset, 1);
  block(tile, 1, tile.rows.offset);
}

/** Pillars that stand two cells clear of the walls. They are stout where there is room. */
function pillars(tile: GeomorphTile): void {
  const { columns, rows } = tile;
  const size = Math.min(columns.offset, rows.offset) >= 5 ? 2 : 1;
  if (columns.offset < 4 || rows.offset < 4) buttresses(tile);
  for (let y = 3; y + size <= rows.offset; y += size + 2) {
    for (let x = 3; x + size <= columns.offset; x += size + 2) tile.buildMirrored({ x, y, width: size, height: size });
  }
}

/** Stubs of wall that part the long sides into bays. */
function buttresses(tile: GeomorphTile): void {
  const { columns, rows } = tile;
  if (tile.width >= tile.height)
    tile.buildMirrored({ x: columns.offset - 1, y: 0, width: 1, height: Math.min(2, rows.offset) });
  else tile.buildMirrored({ x: 0, y: rows.offset - 1, width: Math.min(2, columns.offset), height: 1 });
}

const shorterArm = ({ columns, rows }: GeomorphTile): number => Math.min(columns.offset, rows.offset);

/** From the most open to the most solid. */
const MOTIFS: readonly Motif[] = [
  pillars,
  (tile): void => {
    enclose(tile);
    pillars(tile);
  },
  (tile): void => {
    enclose(tile);
    buttresses(tile);
  },
  // A rotunda.
  (tile): void => {
    enclose(tile);
    tile.chamfer(shorterArm(tile) + (shorterArm(tile) < 5 ? 1 : 0));
  },
  // A cross.
  (tile): void => {
    enclose(tile);
    block(tile, Math.max(tile.columns.offset - 1, 0), Math.max(tile.rows.offset - 1, 0));
  },
  // A gallery along one axis.
  (tile, random): void => {
    enclose(tile);
    if (pick(random, [true, false])) block(tile, tile.columns.offset, Math.max(tile.rows.offset - 1, 0));
    else block(tile, Math.max(tile.columns.offset - 1, 0), tile.rows.offset);
  },
  // A small vault where passages meet.
  (tile): void => {
    block(tile, tile.columns.offset, Math.max(tile.rows.offset - 2, 0));
    block(tile, Math.max(tile.columns.offset - 2, 0), tile.rows.offset);
  },
];

const SPREAD = 4;

/** Mirrored pillars and halls. */
export function halls(tile: GeomorphTile, density: number, random: Random): void {
  const last = MOTIFS.length - 1;
  const middle = Math.round(density * (last + SPREAD) - SPREAD / 2 - 1);
  MOTIFS[between(random, Math.min(Math.max(middle - 3, 0), last), Math.min(Math.max(middle + 3, 0), last))](
    tile,
    random,
  );
}
