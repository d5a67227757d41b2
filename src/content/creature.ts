import type { EnemyKind } from './kinds.ts';
import type { HazardLook, ShotLook } from './looks.ts';

/** How a creature gets about between attacks. Each is a file in rules/gaits. */
export type GaitName = 'hunt' | 'flank' | 'flutter' | 'keepAway' | 'burrow';

/** Times are in steps, distances in tiles, speeds in tiles a second and damage in half hearts. */
interface Timing {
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
  /** A boss keeps this for its second phase. */
  enraged?: true;
}

/** What each move needs to know. Each is a file in rules/moves. */
export interface MoveOptions {
  dash: { length: number; speed: number; wall?: 'stuns' | 'breaks' };
  swipe: { radius: number; degrees: number };
  shoot: { look: ShotLook; speed: number; count: number; gap: number; volleys?: number; twist?: number; seeks?: true };
  lob: {
    look: ShotLook;
    radius: number;
    fuse: number;
    count: number;
    leaves?: HazardLook;
    breaks?: true;
    scatters?: ShotLook;
  };
  summon: { kind: EnemyKind; count: number; most: number };
  blink: { radius: number };
}

export type MoveName = keyof MoveOptions;
export type Attack<Name extends MoveName = MoveName> = { [N in Name]: { move: N } & Timing & MoveOptions[N] }[Name];

/** A blast that a death leaves behind, marked for as long as its fuse. */
export type Burst = Omit<MoveOptions['lob'], 'count'> & { damage: number };

export interface Creature {
  title: string;
  /** How to beat it, for one who has just failed to. */
  advice: string;
  health: number;
  speed: number;
  /** Half its body's width. */
  radius: number;
  gait: GaitName;
  /** Taken in turn, passing over any that it cannot use. */
  attacks: readonly Attack[];
  /** What a kill is worth in points. Coins follow from it. */
  worth: number;
  /** How many come from one spawn. */
  pack?: number;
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
  trail?: HazardLook;
  /** What it can stand in unharmed. */
  immune?: HazardLook;
}

/** The same attack several times over, each with its own wind-up, and with a rest only after the last. */
export function combo(times: number, attack: Attack): Attack[] {
  return [...Array.from({ length: times - 1 }, () => ({ ...attack, recover: 0, cooldown: 0 })), attack];
}
