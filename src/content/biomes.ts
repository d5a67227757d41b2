import type { BossKind, EnemyKind } from './creatures.ts';

export const FLOORS_PER_BIOME = 3;

export interface Dweller {
  kind: EnemyKind;
  /** How often it is met, beside the biome's other dwellers. */
  weight: number;
}

export interface Biome {
  title: string;
  dwellers: readonly Dweller[];
  boss: BossKind;
  /** The generator's parameters that differ from their defaults here. They are checked as the generator loads. */
  preset: Readonly<Record<string, number | string>>;
}

/** From the foot of the tower up. How each looks and sounds is in `art/biome-looks.ts`. */
const TABLE = {
  cellars: {
    title: 'The Cellars',
    dwellers: [
      { kind: 'rat', weight: 3 },
      { kind: 'bat', weight: 4 },
      { kind: 'beetle', weight: 3 },
    ],
    boss: 'ratKing',
    // Storerooms and winding passages: the defaults.
    preset: {},
  },
  grotto: {
    title: 'The Grotto',
    dwellers: [
      { kind: 'slinger', weight: 4 },
      { kind: 'worm', weight: 2 },
      { kind: 'puffball', weight: 3 },
      { kind: 'bat', weight: 2 },
    ],
    boss: 'motherMorel',
    // Nothing is straight and nothing is square.
    preset: { straightness: 0.05, roundness: 1, roughness: 0.65, dugShare: 0.38, fill: 'cave' },
  },
  crypt: {
    title: 'The Crypt',
    dwellers: [
      { kind: 'sentinel', weight: 4 },
      { kind: 'bonecaller', weight: 4 },
      { kind: 'wraith', weight: 3 },
      { kind: 'slinger', weight: 2 },
    ],
    boss: 'owlBishop',
    // Long galleries between square vaults, and pillared halls.
    preset: {
      wallMargin: 3,
      straightness: 1,
      dugShare: 0.37,
      roundness: 0,
      chambers: 0.95,
      loops: 0.35,
      fill: 'halls',
      fillDensity: 0.3,
      tileSize: 12,
      geomorphShare: 0.55,
    },
  },
  forge: {
    title: 'The Forge',
    dwellers: [
      { kind: 'sapper', weight: 4 },
      { kind: 'salamander', weight: 4 },
      { kind: 'beetle', weight: 2 },
      { kind: 'slinger', weight: 1 },
      { kind: 'sentinel', weight: 1 },
    ],
    boss: 'ironBorer',
    // Broad roads that cross and circle, and here and there a narrow flue.
    preset: {
      corridorWidth: 3,
      roundness: 0.9,
      chambers: 0.3,
      loops: 0.9,
      dugShare: 0.52,
      fill: 'moles',
      fillDensity: 0.85,
      tileSize: 11,
    },
  },
} satisfies Record<string, Biome>;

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
