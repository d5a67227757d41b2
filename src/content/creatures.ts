import type { BiomeName } from './biomes.ts';
import { BOSSES } from './bosses.ts';
import { ENEMIES } from './enemies.ts';
import type { HazardKind, ShotKind } from './missiles.ts';

export type EnemyKind = keyof typeof ENEMIES;
export type BossKind = keyof typeof BOSSES;
export type CreatureKind = EnemyKind | BossKind;

/** Every window shows this many tiles on each side of the hero, so no attack has a longer range. */
export const SCREEN_REACH = 6;

export const ROLES = ['front', 'ranged', 'support', 'swarm'] as const;
export type Role = (typeof ROLES)[number];

/** How a creature gets about between attacks. Each is a file in rules/gaits. */
export type GaitName = 'hunt' | 'flank' | 'flutter' | 'keepAway' | 'burrow';

/** Times are in steps, distances in tiles, speeds in tiles a second and damage in half hearts. */
export interface Timing {
  /** It starts only with the hero in sight and no farther than this. */
  range: number;
  windup: number;
  /** How long it stands open to a blow afterwards. */
  recover: number;
  /** How long it then goes without attacking. */
  cooldown: number;
  damage: number;
  /** A blow that hurts other enemies too, as shots and blasts always do. */
  tramples?: true;
  /** Its aim follows the hero for most of the wind-up, so it is escaped late and not early. */
  tracks?: true;
  /** Reaches a hero who is underground, and brings them up. */
  deep?: true;
  /** A trick that its kind knows only from this floor up. */
  fromFloor?: number;
  /** Kept back until this phase, where the first is 0. */
  phase?: number;
}

/** What each move needs to know. Each is a file in rules/moves. */
export interface MoveOptions<Kind = EnemyKind> {
  dash: { length: number; speed: number; wall?: 'stuns' | 'breaks' };
  swipe: { radius: number; degrees: number };
  shoot: {
    shot: ShotKind;
    speed: number;
    count: number;
    gap: number;
    volleys?: number;
    twist?: number;
    /** Each volley is aimed anew, so that one step aside is not enough. */
    follows?: true;
    seeks?: true;
  };
  lob: {
    shot: ShotKind;
    radius: number;
    fuse: number;
    count: number;
    leaves?: HazardKind;
    breaks?: true;
    scatters?: ShotKind;
  };
  summon: { kind: Kind; count: number; most: number };
  blink: { radius: number };
}

export type MoveName = keyof MoveOptions<never>;
export type Attack<Name extends MoveName = MoveName, Kind = EnemyKind> = {
  [N in Name]: { move: N } & Timing & MoveOptions<Kind>[N];
}[Name];

/** A blast that a death leaves behind, marked for as long as its fuse. */
export type Burst = Omit<MoveOptions<never>['lob'], 'count'> & { damage: number };

/** A later stage of a fight. It begins when health falls to the share `below`. */
export interface Phase {
  /** Shown beside a boss's name. */
  title: string;
  below: number;
  /** Multiplies walking speed, and how soon it attacks again. */
  pace: number;
}

export interface Creature<Kind = EnemyKind> {
  title: string;
  /** How to beat it, for one who has just failed to. */
  advice: string;
  health: number;
  speed: number;
  /** Half its body's width. */
  radius: number;
  gait: GaitName;
  /** Taken in turn, passing over any that it cannot use. */
  attacks: readonly Attack<MoveName, Kind>[];
  phases?: readonly Phase[];
  /** What a kill is worth in points. Coins follow from it. */
  worth: number;
  /** Its part in squads. One without it comes in none. */
  squad?: {
    role: Role;
    /** What it takes of a squad's budget. */
    cost: number;
    /** How often it is met in each biome, beside the others of its role. */
    biomes: Partial<Record<BiomeName, number>>;
  };
  /** Passes over traps and whatever lies on the ground. */
  flies?: true;
  /** A hit does not break its wind-up. */
  poised?: true;
  /** Turns slowly, and blocks blows from the front. */
  shielded?: true;
  /** Takes double damage while stunned. */
  softBelly?: true;
  burst?: Burst;
  /** Left behind as it moves. */
  trail?: HazardKind;
  /** What it can stand in unharmed. */
  immune?: HazardKind;
}

export const CREATURES: Readonly<Record<CreatureKind, Creature>> = { ...ENEMIES, ...BOSSES };

export function isBoss(kind: string): boolean {
  return Object.hasOwn(BOSSES, kind);
}

/** Those who come in a biome's squads. */
export function dwellersOf(biome: BiomeName): EnemyKind[] {
  return (Object.keys(ENEMIES) as EnemyKind[]).filter((kind) => ENEMIES[kind].squad?.biomes[biome]);
}
