/** A state that any actor can be in for a while. Times are in steps. */
export interface StatusRule {
  /** Drawn on whoever has it. */
  sprite: string;
  tint?: number;
  /** Health that it takes from an enemy, in the name of whoever caused it. */
  hurts?: { every: number; damage: number };
  /** Half hearts that it takes from the hero as it runs out. A dodge or a burrow smothers it first. */
  wounds?: number;
  /** What it does to the ground underfoot. */
  spreads?: 'heat' | 'frost';
  /** The status that it ends, and keeps off. */
  douses?: string;
  /** One step in this many is lost. */
  skipsEvery?: number;
  /** Counts as stunned for the `shatter` stat. */
  brittle?: true;
}

const TABLE = {
  burning: { sprite: 'status/burning', hurts: { every: 30, damage: 2 }, wounds: 1, spreads: 'heat' },
  wet: { sprite: 'status/wet', douses: 'burning' },
  chilled: { sprite: 'status/chilled', tint: 0xa8c8ff, skipsEvery: 3, brittle: true, spreads: 'frost' },
} satisfies Record<string, StatusRule>;

export type StatusKind = keyof typeof TABLE;
export const STATUSES: Readonly<Record<StatusKind, StatusRule>> = TABLE;
export const STATUS_KINDS = Object.keys(STATUSES) as StatusKind[];
