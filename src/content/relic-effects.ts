import type { Stat } from './heroes.ts';
import type { HazardKind, ShotKind } from './missiles.ts';
import type { StatusKind } from './statuses.ts';

/**
 * A moment that relics answer. `bounty` is a kill of anything not summoned, `evade` a dodge through an attack,
 * `dig` one tile of a tunnel, `mine` a vein of ore, `surface` an eruption, and `arrive` the coming into a room.
 */
export type Trigger =
  'attack' | 'hit' | 'kill' | 'bounty' | 'dodge' | 'evade' | 'hurt' | 'dig' | 'mine' | 'surface' | 'arrive' | 'floor';

/** What each reaction needs to know. Each is a row in rules/combat/reactions.ts. Times are in steps, distances in tiles. */
export interface ReactionOptions {
  afflict: { status: StatusKind; steps: number };
  spark: { damage: number; jumps: number; reach: number };
  blast: { damage: number; radius: number };
  shoot: { shot: ShotKind; damage: number; count: number; gap: number };
  stun: { steps: number; radius: number };
  strew: { hazard: HazardKind; damage: number; radius: number; patches: number; gap: number };
  heart: unknown;
  shell: unknown;
  reveal: unknown;
}

export type ReactionName = keyof ReactionOptions;
export type Reaction<Name extends ReactionName = ReactionName> = {
  [N in Name]: { does: N } & ReactionOptions[N];
}[Name];

/** Adds to one of the hero's numbers. */
export interface Boost {
  stat: Stat;
  amount: number;
}

/** A relic has one tally, so only one of its effects may count with `every`. */
export type RelicEffect = Boost | { on: Trigger; every?: number; reaction: Reaction };
