import type { BiomeName } from '../content/biomes.ts';
import type { PocketKind, PropKind } from '../content/props.ts';
import type { RewardKind } from '../content/rewards.ts';
import type { TrapKind } from '../content/traps.ts';
import type { SideName } from '../core/sides.ts';

/** The sprite of each thing that stands on a tile, for the game and for exported pictures alike. */
export const PROP_SPRITES = {
  chestClosed: 'prop/chest-closed',
  chestOpening: 'prop/chest-opening',
  chestOpen: 'prop/chest-open',
  landing: 'prop/landing',
  stairs: 'prop/stairs',
  stairsShut: 'prop/stairs-shut',
  ore: 'prop/ore',
  pedestal: 'prop/pedestal',
  priceTag: 'prop/price-tag',
} as const;

export function propSprite(kind: PropKind): string {
  return `prop/${kind}`;
}

export function pocketSprite(kind: PocketKind): string {
  return `pocket/${kind}`;
}

export function rewardSign(kind: RewardKind): string {
  return `sign/${kind}`;
}

export function gateSprite(side: SideName): string {
  return `prop/gate-${side}`;
}

export function trapSprite(kind: TrapKind, state: 'idle' | 'warn' | 'active'): string {
  return `trap/${kind}/${state}`;
}

/** What each biome draws in its own way, beside the pieces that its tiles are made from. */
export function biomeSprites(
  biome: BiomeName,
): Record<'rock' | 'torch' | 'tuft' | 'chaff' | 'lamp' | 'beacon' | 'clutter' | 'buried', string> {
  return {
    rock: `tile/${biome}/rock`,
    torch: `prop/${biome}/torch`,
    tuft: `prop/${biome}/tuft`,
    chaff: `fx/${biome}/chaff`,
    lamp: `scenery/${biome}/lamp`,
    beacon: `scenery/${biome}/beacon`,
    clutter: `scenery/${biome}/clutter`,
    buried: `scenery/${biome}/buried`,
  };
}
