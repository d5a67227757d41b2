import { between, type Random } from '../../../core/random.ts';
import { Cell, type GeomorphTile } from '../tile.ts';

/** A stand-in for `Free` while the rest of the tile is turned to rock. */
const DUG = 3;

/** Solid rock, through which a mole in each quarter burrows from one arm of the path round to the next. */
export function moles(tile: GeomorphTile, density: number, random: Random): void {
  const { width, height, columns, rows, cells } = tile;
  for (let quarter = 0; quarter < 4; quarter++) {
    if (random() < density * density || columns.offset < 3 || rows.offset < 3) continue;
    const dig = (x: number, y: number, size: number): void =>
      tile.paint(
        { x: quarter & 1 ? width - x - size : x, y: quarter & 2 ? height - y - size : y, width: size, height: size },
        DUG,
      );
    const size = Math.min(columns.offset, rows.offset) >= 5 ? 2 : 1;
    // The burrow turns here, with rock between it and the crossing.
    const turnX = between(random, 1, Math.max(1, columns.offset - size - 2));
    const turnY = between(random, 1, Math.max(1, rows.offset - size - 2));
    for (let x = turnX; x + size <= width >> 1; x++) dig(x, turnY, size);
    for (let y = turnY; y + size <= height >> 1; y++) dig(turnX, y, size);
  }
  for (let i = 0; i < cells.length; i++)
    cells[i] = cells[i] === Cell.Free ? Cell.Wall : cells[i] === DUG ? Cell.Free : cells[i];
}
