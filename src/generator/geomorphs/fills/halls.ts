import { between, type Random } from '../../../core/random.ts';
import type { GeomorphTile } from '../tile.ts';

/** Builds in the top left quarter, beside the path; the tile mirrors it into the other three. */
type Motif = (tile: GeomorphTile) => void;

/** Fills the corner, but for `gapX` and `gapY` cells beside the path. The tile's rim is always built. */
function corner(tile: GeomorphTile, gapX: number, gapY: number): void {
  const { columns, rows } = tile;
  tile.buildMirrored({
    x: 0,
    y: 0,
    width: Math.max(columns.offset - gapX, 1),
    height: Math.max(rows.offset - gapY, 1),
  });
}

/** Walls all round, which leaves a doorway wherever the path goes out. */
function plain(tile: GeomorphTile): void {
  corner(tile, 0, Infinity);
  corner(tile, Infinity, 0);
}

/** Pillars that stand two cells clear of the walls and of each other. They are stout where there is room. */
function colonnade(tile: GeomorphTile): void {
  const { columns, rows } = tile;
  const size = Math.min(columns.offset, rows.offset) >= 5 ? 2 : 1;
  for (let y = 3; y + size <= rows.offset; y += size + 2) {
    for (let x = 3; x + size <= columns.offset; x += size + 2) tile.buildMirrored({ x, y, width: size, height: size });
  }
}

function pillared(tile: GeomorphTile): void {
  plain(tile);
  colonnade(tile);
}

function rotunda(tile: GeomorphTile): void {
  plain(tile);
  const arm = Math.min(tile.columns.offset, tile.rows.offset);
  // Cut any deeper, a small room would be a mere blob.
  tile.chamfer(arm < 4 ? arm : Math.max(arm, 5));
}

function cross(tile: GeomorphTile): void {
  plain(tile);
  corner(tile, 1, 1);
}

/** A small square room, with passages to it. */
function vault(tile: GeomorphTile): void {
  const gap = Math.min(tile.columns.offset, tile.rows.offset) >= 4 ? 2 : 1;
  corner(tile, 0, gap);
  corner(tile, gap, 0);
}

/** Nothing but the path. Where that would go nowhere, it ends in a vault. */
function passage(tile: GeomorphTile): void {
  if (tile.mask & (tile.mask - 1)) corner(tile, 0, 0);
  else vault(tile);
}

/** From the most open to the most solid. */
const MOTIFS: readonly Motif[] = [colonnade, pillared, pillared, rotunda, pillared, cross, vault, passage];
/** How many neighbouring motifs a tile chooses between. */
const CHOICE = 6;

/** Mirrored pillars and halls. */
export function halls(tile: GeomorphTile, density: number, random: Random): void {
  const last = MOTIFS.length - 1;
  const first = Math.round(density * (last + CHOICE - 3)) - CHOICE + 2;
  MOTIFS[between(random, Math.max(first, 0), Math.min(first + CHOICE - 1, last))](tile);
}
