import type { Random } from '../../../core/random.ts';
import type { GeomorphTile } from '../tile.ts';
import { cave } from './cave.ts';
import { halls } from './halls.ts';
import { moles } from './moles.ts';
import { scatter } from './scatter.ts';

/** Turns some of a tile's free cells to wall; more of them as `density` goes from 0 to 1. It may cut floor off. */
export type Fill = (tile: GeomorphTile, density: number, random: Random) => void;

interface Listing {
  fill: Fill;
  /** How often it is drawn where the fill is "mixed". */
  weight: number;
  /** What a mixed room that it leads multiplies its tile size by. */
  tileScale: number;
}

export const FILLS = {
  scatter: { fill: scatter, weight: 1, tileScale: 0.6 },
  halls: { fill: halls, weight: 7, tileScale: 1.15 },
  cave: { fill: cave, weight: 2, tileScale: 1 },
  moles: { fill: moles, weight: 2, tileScale: 1.2 },
} satisfies Record<string, Listing>;

export type FillName = keyof typeof FILLS;
export const FILL_NAMES = Object.keys(FILLS) as FillName[];
