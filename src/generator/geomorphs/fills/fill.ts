import type { Random } from '../../../core/random.ts';
import type { GeomorphTile } from '../tile.ts';

/** Turns some of a tile's free cells to wall; more of them as `density` goes from 0 to 1. It may cut floor off. */
export type Fill = (tile: GeomorphTile, density: number, random: Random) => void;
