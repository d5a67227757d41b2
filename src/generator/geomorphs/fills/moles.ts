import { below, type Random } from '../../../core/random.ts';
import { Cell, type GeomorphTile } from '../tile.ts';

/** While the moles work, `Free` stands for rock, and this for what they have dug. */
const DUG = 3;
const SHORTEST_LOOP = 7;
/** A den needs a neck, or it would be a mere bay in the path. */
const SHORTEST_TO_DEN = 3;
const CAVERNS = 0.75;
const KEEPS_HEADING = 0.75;
/** At density 0, a mole sets out from this share of a tile's cells. */
const MOLES_PER_CELL = 0.12;

/** One mole, a cell wide, from a cell of the path. It never digs beside a tunnel, but may break squarely into one. */
function burrow(tile: GeomorphTile, start: number, random: Random): void {
  const { cells, width, height } = tile;
  const ways = [-width, 1, width, -1];
  const isRock = (i: number): boolean => cells[i] <= Cell.Free;
  const isInner = (i: number): boolean =>
    i > width && i < (height - 1) * width && i % width > 0 && i % width < width - 1;
  const trail: number[] = [];
  let at = start;
  let heading = below(random, 4);
  for (let turns = 0; turns < 4; ) {
    const ahead = ways[heading];
    const aside = ways[(heading + 1) & 3];
    const next = at + ahead;
    const canDig = isInner(next) && cells[next] === Cell.Free && isRock(next - aside) && isRock(next + aside);
    if (canDig && !isRock(next + ahead) && trail.length >= SHORTEST_LOOP) {
      cells[next] = DUG;
      return;
    }
    if (canDig && isRock(next + ahead) && isRock(next + ahead - aside) && isRock(next + ahead + aside)) {
      cells[next] = DUG;
      trail.push(next);
      at = next;
      turns = 0;
      if (random() > KEEPS_HEADING) heading = (heading + (random() < 0.5 ? 1 : 3)) & 3;
    } else {
      turns++;
      heading = (heading + 1) & 3;
    }
  }
  // A mole that found no way through fills its tunnel in again, or hollows out a den.
  if (trail.length < SHORTEST_TO_DEN) for (const cell of trail) cells[cell] = Cell.Free;
  else {
    const x = Math.max(1, Math.min((at % width) - 1, width - 4));
    const y = Math.max(1, Math.min(Math.floor(at / width) - 1, height - 4));
    tile.paint({ x, y, width: 3, height: 3 }, DUG);
  }
}

/** Solid rock, often with a cavern at its heart, and narrow burrows that leave the path and come back to it or end in a den. */
export function moles(tile: GeomorphTile, density: number, random: Random): void {
  const { cells, width, height, columns, rows } = tile;
  if (random() < CAVERNS) {
    const reach = Math.max(0, Math.min(2, columns.offset - 1, rows.offset - 1));
    const [x, y] = [columns.offset - reach, rows.offset - reach];
    tile.paint({ x, y, width: columns.span + 2 * reach, height: rows.span + 2 * reach }, DUG);
  }
  for (let left = Math.ceil((1.05 - density) * MOLES_PER_CELL * cells.length); left > 0; left--) {
    const start =
      random() < 0.5
        ? below(random, height) * width + columns.offset + below(random, 2) * (columns.span - 1)
        : (rows.offset + below(random, 2) * (rows.span - 1)) * width + below(random, width);
    if (cells[start] === Cell.Path) burrow(tile, start, random);
  }
  for (let i = 0; i < cells.length; i++) {
    if (cells[i] === Cell.Free) cells[i] = Cell.Wall;
    else if (cells[i] === DUG) cells[i] = Cell.Free;
  }
}
