import { below, type Random } from '../../../core/random.ts';
import { Cell, type GeomorphTile } from '../tile.ts';

const TRIES_PER_WALL = 5;

/** Drops walls at random: at most a quarter of the tile, with an emergency stop in case few cells are free. */
export function scatter({ cells }: GeomorphTile, density: number, random: Random): void {
  const most = Math.floor((density * cells.length) / 4);
  for (let placed = 0, tries = 0; placed < most && tries < most * TRIES_PER_WALL; tries++) {
    const index = below(random, cells.length);
    if (cells[index] !== Cell.Free) continue;
    cells[index] = Cell.Wall;
    placed++;
  }
}
