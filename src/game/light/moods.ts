import type { BiomeName } from '../../content/biomes.ts';

/** Red, green and blue. At 1 the art shows as drawn, and at 2, the most, twice as bright. */
export type Light = readonly [number, number, number];

export interface Mood {
  /** On tiles seen before. */
  memory: Light;
  /** Added on tiles in sight, however far from a flame. */
  sight: Light;
  lantern: Light;
  torch: Light;
  /** The halo round a torch's flame. */
  halo: number;
}

/** On tiles never seen. */
export const DARKNESS: Light = [0.13, 0.13, 0.2];

export const MOODS: Readonly<Record<BiomeName, Mood>> = {
  cellars: {
    memory: [0.4, 0.43, 0.62],
    sight: [0.24, 0.25, 0.22],
    lantern: [0.95, 0.62, 0.14],
    torch: [1, 0.55, 0.1],
    halo: 0xf79a3a,
  },
  grotto: {
    memory: [0.34, 0.48, 0.6],
    sight: [0.24, 0.26, 0.22],
    lantern: [1, 0.6, 0.14],
    torch: [0.15, 0.8, 0.8],
    halo: 0x3fb8c4,
  },
  crypt: {
    memory: [0.4, 0.38, 0.6],
    sight: [0.2, 0.22, 0.2],
    lantern: [0.8, 0.55, 0.16],
    torch: [0.2, 0.7, 0.6],
    halo: 0x6be0c0,
  },
  forge: {
    memory: [0.5, 0.38, 0.5],
    sight: [0.28, 0.28, 0.26],
    lantern: [0.8, 0.62, 0.22],
    torch: [1.15, 0.45, 0.05],
    halo: 0xe5622f,
  },
};

/** A flame's strength, close to 1. Flames with different `phase` waver apart. */
export function flicker(time: number, phase = 0): number {
  return 1 + 0.04 * Math.sin(time * 7.3 + phase) + 0.025 * Math.sin(time * 12.9 + 2 * phase);
}
