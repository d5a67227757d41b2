import type { Random } from '../../../core/random.ts';
import { Cell, type GeomorphTile } from '../tile.ts';

const GENERATIONS = 2;

/** A cellular automaton: from noise, each free cell takes the side of the majority in its 3x3 block. */
export function cave({ cells, width, height }: GeomorphTile, density: number, random: Random): void {
  const chance = 0.2 + density * 0.5;
  const solid = new Array<number>(cells.length);
  for (let i = 0; i < cells.length; i++)
    solid[i] = cells[i] === Cell.Wall || (cells[i] === Cell.Free && random() < chance) ? 1 : 0;

  const inRow = new Array<number>(cells.length);
  for (let generation = 0; generation < GENERATIONS; generation++) {
    // Beyond the edge, cells are taken to be like those at the edge.
    for (let row = 0; row < cells.length; row += width) {
      for (let i = row, last = row + width - 1; i <= last; i++)
        inRow[i] = solid[i > row ? i - 1 : i] + solid[i] + solid[i < last ? i + 1 : i];
    }
    for (let i = 0, lastRow = (height - 1) * width; i < cells.length; i++) {
      if (cells[i] === Cell.Free)
        solid[i] = inRow[i < width ? i : i - width] + inRow[i] + inRow[i < lastRow ? i + width : i] >= 5 ? 1 : 0;
    }
  }
  for (let i = 0; i < cells.length; i++) if (solid[i]) cells[i] = Cell.Wall;
}
