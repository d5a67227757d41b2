export interface ShotRule {
  radius: number;
  /** Flies on through whoever it hits. */
  pierces?: true;
  /** Lights what it flies over. */
  hot?: true;
}

const SMALL = { radius: 0.15 };
const BROAD = { radius: 0.4, pierces: true } as const;

const SHOT_TABLE = {
  stone: SMALL,
  spore: SMALL,
  bomb: SMALL,
  bolt: SMALL,
  feather: SMALL,
  ember: { ...SMALL, hot: true },
  keg: SMALL,
  rock: SMALL,
  // The hero's.
  shard: SMALL,
  wave: BROAD,
  disc: BROAD,
} satisfies Record<string, ShotRule>;

/** Each has the sprite `shot/<kind>`. */
export type ShotKind = keyof typeof SHOT_TABLE;
export const SHOTS: Readonly<Record<ShotKind, ShotRule>> = SHOT_TABLE;
export const SHOT_KINDS = Object.keys(SHOTS) as ShotKind[];

/** What a blast throws up. */
export type BlastLook = 'fire' | 'spores' | 'rubble';

/** Something harmful that a missile, a trap or a creature leaves on the floor. */
export interface HazardRule {
  /** In steps. */
  lasts: number;
  /** The look of the blast that leaves it. */
  lands: BlastLook;
  /** Lights what it lies on, and goes out in water. */
  hot?: true;
  /** It does no harm until fire touches it, and then it blows up. */
  explodes?: { cause: 'gas'; radius: number; fuse: number };
}

const HAZARD_TABLE = {
  spores: { lasts: 190, lands: 'spores' },
  fire: { lasts: 150, lands: 'fire', hot: true },
  /** The hero's own fire. */
  cinders: { lasts: 180, lands: 'fire', hot: true },
  gas: { lasts: 720, lands: 'spores', explodes: { cause: 'gas', radius: 1.5, fuse: 24 } },
} satisfies Record<string, HazardRule>;

/** Each has the sprite `hazard/<kind>`. */
export type HazardKind = keyof typeof HAZARD_TABLE;
export const HAZARDS: Readonly<Record<HazardKind, HazardRule>> = HAZARD_TABLE;
export const HAZARD_KINDS = Object.keys(HAZARDS) as HazardKind[];
