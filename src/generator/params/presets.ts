import type { BiomeName } from '../../content/biomes.ts';
import type { Params } from './declaration.ts';

/** Changes to the generator. Later wins: the defaults, the biome's preset, `params`, the biome's entry in `biomes`. */
export interface Tuning {
  params?: Partial<Params>;
  biomes?: Partial<Record<BiomeName, Partial<Params>>>;
}

export const PRESETS = {
  /** The algorithms at their plainest: a mole one tile wide that never digs beside its own tunnel, and scattered 6x6 tiles. */
  classic: {
    params: {
      corridorWidth: 1,
      wallMargin: 1,
      widestOpen: 1,
      straightness: 0.1,
      chambers: 0,
      loops: 0,
      deadEnds: 1,
      roundness: 0,
      roughness: 0,
      tileSize: 6,
      fill: 'scatter',
      fillDensity: 1,
      water: 0,
      chasm: 0,
      lava: 0,
      growth: 0,
      ice: 0,
      paving: 0,
      variety: 0,
    },
  },
} satisfies Record<string, Tuning>;

export type PresetName = keyof typeof PRESETS;
