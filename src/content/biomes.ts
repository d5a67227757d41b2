import type { BossKind } from './creatures.ts';
import type { PocketKind, PropKind } from './props.ts';

export const FLOORS_PER_BIOME = 3;

export interface Biome {
  title: string;
  boss: BossKind;
  /** The breakables that stand about, and what its walls hold. One that is listed twice is twice as common. */
  clutter: readonly PropKind[];
  pockets: readonly PocketKind[];
  /** The generator's parameters that differ from their defaults here. They are checked as the generator loads. */
  preset: Readonly<Record<string, number | string>>;
}

/** From the foot of the tower up. How each looks and sounds is in `art/biome-looks.ts`. */
const TABLE = {
  cellars: {
    title: 'The Cellars',
    boss: 'ratKing',
    clutter: ['barrel', 'sack', 'sack'],
    pockets: ['water', 'water', 'gas'],
    // Storerooms and winding passages: the defaults.
    preset: {},
  },
  grotto: {
    title: 'The Grotto',
    boss: 'motherMorel',
    clutter: ['urn', 'sack'],
    pockets: ['water', 'gas', 'gas'],
    // Nothing is straight and nothing is square.
    preset: {
      straightness: 0.05,
      roundness: 1,
      roughness: 0.65,
      dugShare: 0.38,
      fill: 'cave',
      water: 0.35,
      growth: 0.65,
      paving: 0,
      kegRate: 0.8,
      pocketRate: 1,
    },
  },
  crypt: {
    title: 'The Crypt',
    boss: 'owlBishop',
    clutter: ['urn'],
    pockets: ['gas', 'gas', 'water'],
    // Long galleries between square vaults, and pillared halls.
    preset: {
      straightness: 1,
      dugShare: 0.39,
      roundness: 0,
      chambers: 0.85,
      loops: 0.35,
      fill: 'halls',
      fillDensity: 0.5,
      tileSize: 12,
      geomorphShare: 0.4,
      water: 0,
      chasm: 0.85,
      growth: 0.2,
      ice: 0.35,
      paving: 0.2,
      kegRate: 0.8,
      pillarRate: 1.4,
    },
  },
  forge: {
    title: 'The Forge',
    boss: 'ironBorer',
    clutter: ['barrel', 'barrel', 'sack', 'urn'],
    pockets: ['lava', 'lava', 'gas'],
    // Broad roads that cross and circle, and here and there a narrow flue.
    preset: {
      corridorWidth: 3,
      roundness: 0.9,
      loops: 0.9,
      dugShare: 0.44,
      fill: 'moles',
      fillDensity: 0.85,
      tileSize: 11,
      water: 0,
      chasm: 0.25,
      lava: 0.7,
      growth: 0,
      paving: 0.35,
      kegRate: 1.3,
      pocketRate: 0.9,
    },
  },
} as const;

export type BiomeName = keyof typeof TABLE;
export const BIOMES: Readonly<Record<BiomeName, Biome>> = TABLE;
export const BIOME_NAMES = Object.keys(BIOMES) as readonly BiomeName[];

/** After the last biome the first comes round again. */
export function biomeAt(depth: number): BiomeName {
  return BIOME_NAMES[Math.floor((depth - 1) / FLOORS_PER_BIOME) % BIOME_NAMES.length];
}

export function isBossFloor(depth: number): boolean {
  return depth % FLOORS_PER_BIOME === 0;
}

/** Clearing this floor wins a run. The tower goes on above it. */
export const SUMMIT = 15;
