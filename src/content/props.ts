import { Ground } from './ground.ts';

/** What a wall can hold. It comes out on the side that is breached, a tile every `every` steps. */
export interface PocketRule {
  title: string;
  tiles: number;
  every: number;
  /** What it covers the floor with. Without it, it comes out as clouds of gas. */
  ground?: number;
}

const POCKET_TABLE = {
  water: { title: 'Spring', tiles: 18, every: 2, ground: Ground.Water },
  lava: { title: 'Lava pocket', tiles: 10, every: 4, ground: Ground.Lava },
  gas: { title: 'Gas pocket', tiles: 9, every: 4 },
} satisfies Record<string, PocketRule>;

/** Each has the sprite `pocket/<kind>`. */
export type PocketKind = keyof typeof POCKET_TABLE;
export const POCKETS: Readonly<Record<PocketKind, PocketRule>> = POCKET_TABLE;
export const POCKET_KINDS = Object.keys(POCKETS) as PocketKind[];

/**
 * Something that fills a floor tile until one blow, blast or tunnel ends it. Times are in steps, distances in tiles, and
 * `damage` is an enemy's health on floor 1.
 */
export interface PropRule {
  title: string;
  /** Falls away from the blow, stuns what it lands on, and bridges a chasm. */
  topples?: { length: number; width: number; fuse: number; damage: number; stun: number };
  /** A blow sends it flying up to `flies`, and it blows up where it lands. Fire sets it off where it stands. */
  explodes?: { flies: number; radius: number; fuse: number; damage: number };
  spills?: { pocket: PocketKind; tiles: number };
  /** The chance of each thing being inside. */
  holds?: { coin: number; heart: number };
}

const PROP_TABLE = {
  pillar: { title: 'Pillar', topples: { length: 4, width: 1.3, fuse: 26, damage: 45, stun: 70 } },
  keg: { title: 'Powder keg', explodes: { flies: 4.5, radius: 2.2, fuse: 40, damage: 36 } },
  barrel: { title: 'Barrel', spills: { pocket: 'water', tiles: 7 } },
  urn: { title: 'Urn', holds: { coin: 0.6, heart: 0.06 } },
  sack: { title: 'Sack', holds: { coin: 0.9, heart: 0.03 } },
} satisfies Record<string, PropRule>;

/** Each has the sprite `prop/<kind>`. */
export type PropKind = keyof typeof PROP_TABLE;
export const PROPS: Readonly<Record<PropKind, PropRule>> = PROP_TABLE;
export const PROP_KINDS = Object.keys(PROPS) as PropKind[];
