import type { BiomeName } from '../../content/biomes.ts';
import type { Params } from './declaration.ts';

/** Changes to the generator. Later wins: the defaults, the biome's preset, `params`, the biome's entry in `biomes`. */
export interface Tuning {
  params?: Partial<Params>;
  biomes?: Partial<Record<BiomeName, Partial<Params>>>;
}

export const BIOME_PRESETS: Readonly<Record<BiomeName, Partial<Params>>> = {
  // Storerooms and winding passages: the defaults.
  cellars: {},
  // Nothing is straight and nothing is square.
  grotto: { straightness: 0.05, roundness: 1, roughness: 0.65, dugShare: 0.38, fill: 'cave' },
  // Long galleries between square vaults, and pillared halls.
  crypt: {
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
  // Broad roads that cross and circle, and here and there a narrow flue.
  forge: {
    corridorWidth: 3,
    roundness: 0.9,
    chambers: 0.3,
    loops: 0.9,
    dugShare: 0.52,
    fill: 'moles',
    fillDensity: 0.85,
    tileSize: 11,
  },
};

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
      variety: 0,
    },
  },
} satisfies Record<string, Tuning>;

export type PresetName = keyof typeof PRESETS;
