/** A number that relics raise. */
export type Stat = 'damage' | 'haste' | 'speed' | 'reach' | 'health' | 'charges';

/** A rule that a relic switches on. The rules ask for it with `hasPerk`. */
export type Perk =
  'reflect' | 'ram' | 'magnet' | 'revive' | 'stealth' | 'slam' | 'ricochet' | 'shatter' | 'sureFooted' | 'dowse';

/**
 * A moment that relics answer. `bounty` is a kill of anything not summoned, `evade` a dodge through an attack,
 * `dig` one tile of a tunnel and `surface` its end.
 */
export type Trigger = 'attack' | 'hit' | 'kill' | 'bounty' | 'dodge' | 'evade' | 'hurt' | 'dig' | 'surface' | 'floor';

/** What a relic does when its moment comes. Times are in steps, distances in tiles. */
export type Reaction =
  | { does: 'burn' | 'chill'; steps: number }
  | { does: 'spark'; damage: number; jumps: number }
  | { does: 'blast'; damage: number; radius: number }
  | { does: 'shoot'; look: 'shard' | 'wave'; damage: number; count: number; gap: number }
  | { does: 'stun'; steps: number; radius: number }
  | { does: 'cinders' | 'heart' | 'shell' };

/** A relic has one tally, so only one of its effects may count with `every`. */
export type RelicEffect =
  { stat: Stat; amount: number } | { perk: Perk } | { on: Trigger; every?: number; reaction: Reaction };
