import type { Boost } from './relic-effects.ts';

/** A small gain that adds up: unlike a relic, a gem can be taken again and again. */
export interface Gem {
  title: string;
  description: string;
  effects: readonly Boost[];
  /** How many the hero can hold, so that an endless run's numbers have a ceiling. */
  most: number;
}

const GEM_TABLE = {
  ruby: {
    title: 'Ruby',
    description: 'You deal an eighth more damage.',
    effects: [{ stat: 'damage', amount: 0.125 }],
    most: 5,
  },
  topaz: {
    title: 'Topaz',
    description: 'You attack a tenth faster.',
    effects: [{ stat: 'haste', amount: 0.1 }],
    most: 5,
  },
  emerald: {
    title: 'Emerald',
    description: 'One more heart, already full.',
    effects: [{ stat: 'health', amount: 2 }],
    most: 2,
  },
  sapphire: {
    title: 'Sapphire',
    description: 'Your eruption hits half as hard again, and throws farther.',
    effects: [
      { stat: 'eruption', amount: 0.5 },
      { stat: 'heave', amount: 0.15 },
    ],
    most: 5,
  },
  amber: {
    title: 'Amber',
    description: 'Your hits refill dig charges a third faster.',
    effects: [{ stat: 'recharge', amount: 1 / 3 }],
    most: 5,
  },
  onyx: {
    title: 'Onyx',
    description: 'Kegs, pillars, fire and lava hurt enemies a third more.',
    effects: [{ stat: 'havoc', amount: 1 / 3 }],
    most: 5,
  },
} satisfies Record<string, Gem>;

/** Each has the sprite `icon/<id>`. */
export type GemId = keyof typeof GEM_TABLE;
export const GEMS: Readonly<Record<GemId, Gem>> = GEM_TABLE;
export const GEM_IDS = Object.keys(GEMS) as GemId[];

/** What clearing a room gives. Its doors show it from the other side. */
export interface RewardRule {
  title: string;
  /** The hero takes one of these. */
  goods?: readonly ('relic' | 'gem')[];
  drops?: { coin: number; heart: number };
}

const REWARD_TABLE = {
  relic: { title: 'A relic', goods: ['relic', 'relic', 'relic'] },
  gem: { title: 'A gem', goods: ['gem', 'gem', 'gem'] },
  hearts: { title: 'Hearts', drops: { coin: 4, heart: 2 } },
  coins: { title: 'Coins', drops: { coin: 30, heart: 0 } },
} satisfies Record<string, RewardRule>;

/** Each has the sprite `sign/<kind>`. */
export type RewardKind = keyof typeof REWARD_TABLE;
export const REWARDS: Readonly<Record<RewardKind, RewardRule>> = REWARD_TABLE;
export const REWARD_KINDS = Object.keys(REWARDS) as RewardKind[];
