/** What a wall can hold. It comes out on the side that is breached, a tile every `every` steps. */
export interface PocketRule {
  title: string;
  tiles: number;
  every: number;
  /** The column of the ground table that says what it makes of the floor. Without one, it comes out as clouds of gas. */
  leaves?: 'wetted' | 'molten';
}

const POCKET_TABLE = {
  water: { title: 'Spring', tiles: 18, every: 2, leaves: 'wetted' },
  lava: { title: 'Lava pocket', tiles: 10, every: 4, leaves: 'molten' },
  gas: { title: 'Gas pocket', tiles: 9, every: 4 },
} satisfies Record<string, PocketRule>;

/** Each has the sprite `pocket/<kind>`. */
export type PocketKind = keyof typeof POCKET_TABLE;
export const POCKETS: Readonly<Record<PocketKind, PocketRule>> = POCKET_TABLE;
export const POCKET_KINDS = Object.keys(POCKETS) as PocketKind[];

/**
 * Something that fills a floor tile until one blow, blast or tunnel ends it. Times are in steps and distances in tiles.
 * What it costs an enemy is in causes.ts.
 */
export interface PropRule {
  title: string;
  /** Falls away from the blow, stuns what it lands on, and bridges a chasm. */
  topples?: { cause: 'pillar'; length: number; width: number; fuse: number };
  /** A blow sends it flying up to `flies`, and it blows up where it lands. Fire sets it off where it stands. */
  explodes?: { cause: 'keg'; flies: number; radius: number; fuse: number };
  spills?: { pocket: PocketKind; tiles: number };
  /** The chance of each thing being inside. */
  holds?: { coin: number; heart: number };
}

const PROP_TABLE = {
  pillar: { title: 'Pillar', topples: { cause: 'pillar', length: 4, width: 1.3, fuse: 26 } },
  keg: { title: 'Powder keg', explodes: { cause: 'keg', flies: 4.5, radius: 2.2, fuse: 40 } },
  barrel: { title: 'Barrel', spills: { pocket: 'water', tiles: 7 } },
  urn: { title: 'Urn', holds: { coin: 0.6, heart: 0.04 } },
  sack: { title: 'Sack', holds: { coin: 0.9, heart: 0.02 } },
} satisfies Record<string, PropRule>;

/** Each has the sprite `prop/<kind>`. */
export type PropKind = keyof typeof PROP_TABLE;
export const PROPS: Readonly<Record<PropKind, PropRule>> = PROP_TABLE;
export const PROP_KINDS = Object.keys(PROPS) as PropKind[];
