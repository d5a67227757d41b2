import type { BiomeName } from '../../content/biomes.ts';

/** Red, green and blue. At 1 the art shows as drawn, and at 2, the most, twice as bright. */
export type Light = readonly [number, number, number];

/** A biome's light. Each of the first five takes over from the one before. */
export interface Mood {
  unseen: Light;
  remembered: Light;
  inSight: Light;
  torch: Light;
  lantern: Light;
  /** On rock that no tunnel touches. */
  bedrock: Light;
  /** The halo round a flame. */
  halo: number;
  /** Chips of dug wall. */
  debris: number;
  /** What drifts in the air, and how fast it rises, in tiles a second. */
  motes: { colour: number; rise: number };
}

export const MOODS: Readonly<Record<BiomeName, Mood>> = {
  cellars: {
    unseen: [0.3, 0.32, 0.45],
    remembered: [0.54, 0.58, 0.76],
    inSight: [0.86, 0.88, 0.98],
    torch: [2.1, 1.4, 0.7],
    lantern: [1.95, 1.55, 0.88],
    bedrock: [0.6, 0.62, 0.8],
    halo: 0xf79a3a,
    debris: 0xe8a05a,
    motes: { colour: 0xecc98e, rise: -0.12 },
  },
  grotto: {
    unseen: [0.3, 0.4, 0.48],
    remembered: [0.52, 0.64, 0.78],
    inSight: [0.86, 0.96, 1.04],
    torch: [0.9, 1.85, 1.9],
    lantern: [2.5, 1.6, 1.1],
    bedrock: [0.4, 0.56, 0.62],
    halo: 0x3fb8c4,
    debris: 0x9ab8c0,
    motes: { colour: 0xc2e87a, rise: 0.15 },
  },
  crypt: {
    unseen: [0.33, 0.33, 0.45],
    remembered: [0.52, 0.52, 0.72],
    inSight: [0.82, 0.84, 0.98],
    torch: [0.85, 1.7, 1.6],
    lantern: [1.9, 1.55, 1.05],
    bedrock: [0.48, 0.48, 0.58],
    halo: 0x6be0c0,
    debris: 0xc8cce8,
    motes: { colour: 0xa4f0e6, rise: 0.25 },
  },
  forge: {
    unseen: [0.42, 0.38, 0.46],
    remembered: [0.66, 0.62, 0.76],
    inSight: [0.96, 0.96, 1.1],
    torch: [1.9, 1.55, 1.1],
    lantern: [1.4, 1.65, 1.6],
    bedrock: [0.52, 0.44, 0.48],
    halo: 0xe5622f,
    debris: 0xb08c98,
    motes: { colour: 0xf79a3a, rise: 0.9 },
  },
};

/** A flame's strength, close to 1. Flames with different `phase` waver apart. */
export function flicker(time: number, phase = 0): number {
  return 1 + 0.03 * Math.sin(time * 7.3 + phase) + 0.02 * Math.sin(time * 12.9 + 2 * phase);
}
