import type { BossKind, EnemyKind } from './kinds.ts';

export const BIOME_NAMES = ['cellars', 'grotto', 'crypt', 'forge'] as const;
export type BiomeName = (typeof BIOME_NAMES)[number];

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
}

export const BIOMES: Readonly<Record<BiomeName, Biome>> = {
  cellars: {
    title: 'The Cellars',
    dwellers: [
      { kind: 'rat', weight: 3 },
      { kind: 'bat', weight: 4 },
      { kind: 'beetle', weight: 3 },
    ],
    boss: 'ratKing',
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
  },
};

/** After the last biome the first comes round again. */
export function biomeAt(depth: number): BiomeName {
  return BIOME_NAMES[Math.floor((depth - 1) / FLOORS_PER_BIOME) % BIOME_NAMES.length];
}

export function isBossFloor(depth: number): boolean {
  return depth % FLOORS_PER_BIOME === 0;
}
