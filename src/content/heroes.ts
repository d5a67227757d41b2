/** The numbers that relics change, as they are for a hero who holds none. */
export const BASE_STATS = {
  // These four are factors.
  damage: 1,
  haste: 1,
  speed: 1,
  reach: 1,
  /** Factors too: an eruption's damage and throw, how fast hits refill charges, and damage by ground and props. */
  eruption: 1,
  heave: 1,
  recharge: 1,
  havoc: 1,
  /** In half hearts. */
  health: 10,
  charges: 3,
  /** Tiles from which a sleeper sees the hero. */
  notice: 7.5,
  /** Multiplies how far the sound of an attack carries. */
  noise: 1,
  /** Multiplies damage to sleepers. */
  ambush: 1,
  /** Multiplies damage to the stunned and the brittle. */
  shatter: 1,
  /** The damage of a shot that an attack sends back. At 0, none is. */
  reflect: 0,
  /** Tiles within which a dodge strikes. */
  ram: 0,
  /** Damage, and steps of stun, for an enemy that is knocked into a wall. */
  slam: 0,
  slamStun: 0,
  /** How often the hero's shots bounce, and what multiplies their range. */
  bounces: 0,
  carry: 1,
  /** Multiplies the harm of traps and hazards underfoot. */
  tenderness: 1,
  /** Tiles from which drops find their way to the hero, round corners too. */
  magnet: 0,
  /** Multiplies the coins that enemies drop. */
  fortune: 1,
  /** Coins in a vein of ore. */
  ore: 6,
  /** Half hearts to rise with, which uses the relic up. */
  revival: 0,
};

export type Stat = keyof typeof BASE_STATS;

export interface HeroRule {
  title: string;
  /** What its sprites' names start with. */
  art: string;
  radius: number;
  /** In tiles a second. */
  speed: number;
  dodge: { steps: number; speed: number; recovery: number };
  /** `breath` is the most steps under, and `turn` is in degrees a step. */
  burrow: { breath: number; speed: number; turn: number };
  eruption: { radius: number; damage: number; knockback: number; stun: number };
  stats: Readonly<Record<Stat, number>>;
}

const TABLE = {
  knight: {
    title: 'Mole knight',
    art: 'hero',
    radius: 0.3,
    speed: 6.4,
    dodge: { steps: 12, speed: 14, recovery: 36 },
    burrow: { breath: 60, speed: 8.6, turn: 24 },
    eruption: { radius: 1.9, damage: 14, knockback: 2.3, stun: 45 },
    stats: BASE_STATS,
  },
} satisfies Record<string, HeroRule>;

export type HeroKind = keyof typeof TABLE;
export const HEROES: Readonly<Record<HeroKind, HeroRule>> = TABLE;
export const HERO_KINDS = Object.keys(HEROES) as HeroKind[];
export const FIRST_HERO: HeroKind = 'knight';
