import { Ground } from '../content/ground.ts';
import type { Light } from './biome-looks.ts';

/** A stretch of ground that takes any outline. Its art is `<name>` and `<name>-edge`. */
export interface Bed {
  /** How far its outer corners are rounded, in pixels. */
  radius: number;
  frames: number;
  /** It lies below the floor, so `<name>-face` shows under its north edge. */
  sunken?: true;
}

export const BEDS = {
  water: { radius: 12, frames: 2, sunken: true },
  chasm: { radius: 8, frames: 1, sunken: true },
  lava: { radius: 12, frames: 2 },
  growth: { radius: 8, frames: 1 },
  ice: { radius: 5, frames: 1 },
  paving: { radius: 0, frames: 1 },
  ash: { radius: 8, frames: 1 },
  tunnel: { radius: 6, frames: 1 },
} as const satisfies Record<string, Bed>;

/** What lies in the middle of a bed's tiles. Its art is `<name>-cover`: each kind in turn, with all its frames. */
export interface Cover {
  kinds: number;
  frames: number;
  /** How many tiles in a hundred have one. */
  percent: number;
}

export const COVERS = {
  water: { kinds: 2, frames: 4, percent: 65 },
  chasm: { kinds: 2, frames: 4, percent: 55 },
  lava: { kinds: 2, frames: 4, percent: 50 },
  growth: { kinds: 4, frames: 2, percent: 100 },
  ice: { kinds: 3, frames: 1, percent: 55 },
  ash: { kinds: 2, frames: 1, percent: 50 },
  flames: { kinds: 1, frames: 2, percent: 100 },
} as const satisfies Record<string, Cover>;

export type BedName = keyof typeof BEDS;
export type CoverName = keyof typeof COVERS;

export interface GroundLook {
  /** Grounds with the same bed run into each other with no edge between. */
  bed: BedName;
  cover?: CoverName;
  /** It spans its bed, from bank to bank. */
  spans?: true;
  /** The light that it gives. With a reach of 1 that only keeps its own colours true under a coloured lantern. */
  lamp?: { light: Light; reach: number; strength: number; throughFog?: number };
  /** A sprite that stands on each of its tiles, over the light. */
  sprite?: string;
  /** Whoever stands in it makes rings, of this tint. */
  ripples?: number;
}

const DAYLIT = { light: [1, 1.04, 1.08], reach: 1, strength: 0.8 } as const;
const FIERY = { light: [1.55, 1.2, 0.8], reach: 2.6, strength: 0.7, throughFog: 0.45 } as const;

/** By `Ground`. Plain floor has none, and nor has the floor under a prop. */
export const GROUND_LOOKS: Readonly<Record<number, GroundLook | undefined>> = {
  [Ground.Water]: { bed: 'water', cover: 'water', lamp: DAYLIT, ripples: 0xffffff },
  [Ground.Chasm]: { bed: 'chasm', cover: 'chasm', lamp: { ...DAYLIT, strength: 0.6, throughFog: 0.4 } },
  [Ground.Lava]: { bed: 'lava', cover: 'lava', lamp: FIERY, ripples: 0xffd040 },
  [Ground.Growth]: { bed: 'growth', cover: 'growth', lamp: DAYLIT },
  [Ground.Ice]: { bed: 'ice', cover: 'ice', lamp: { light: [0.72, 0.92, 1.02], reach: 1, strength: 0.95 } },
  [Ground.Paving]: { bed: 'paving', lamp: { ...DAYLIT, strength: 0.5 } },
  [Ground.Flames]: { bed: 'ash', cover: 'flames', lamp: { ...FIERY, light: [2.2, 1.4, 0.7] }, sprite: 'fx/flames' },
  [Ground.Ash]: { bed: 'ash', cover: 'ash' },
  [Ground.Bridge]: { bed: 'chasm', spans: true, lamp: DAYLIT },
};
