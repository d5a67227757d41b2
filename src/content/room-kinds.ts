/** Where on a floor a kind of room lies. */
export type RoomPlace =
  | { at: 'start' }
  /** One in `oneIn` of the rooms between the start and the exit. The kind without a quota takes the rest. */
  | { at: 'way'; oneIn?: number }
  /** A dead end of its own, on each floor that has at least `fromRooms` rooms. */
  | { at: 'deadEnd'; fromRooms: number }
  | { at: 'exit'; onBossFloor: boolean };

/** Each is implemented in `generator/carve.ts`. */
export type CarverName = 'tunnels' | 'geomorph' | 'hall';

/** Each is implemented in `generator/population/populate.ts`. */
export type Furnishing =
  | 'arrival'
  | 'stairs'
  | 'boss'
  | 'ground'
  | 'harmlessGround'
  | 'enemies'
  | 'raids'
  | 'traps'
  | 'chests'
  | 'hoard'
  | 'weapons'
  | 'arenaProps'
  | 'clutter'
  | 'urns'
  | 'pockets'
  | 'firstOre'
  | 'ore'
  | 'torches';

/** Goods on a row of pedestals across the room's centre, which only a hall is sure to leave open. */
export interface Stock {
  /** One for each pedestal, from the left. */
  goods: readonly ('relic' | 'weapon' | 'heart')[];
  /** How often the last is a weapon instead. */
  weaponChance?: number;
  /** The hero may buy any of them. Of goods that are not for sale, the hero takes one. */
  forSale?: true;
  /** The sprite of whoever stands behind them. */
  keeper?: string;
  /** The sprite that lies under them. One with `needsSpace` is left out where a wall would cross it. */
  inlay: { sprite: string; alpha: number; needsSpace?: true };
}

export interface RoomDefinition {
  /** Its name on the map. */
  title: string;
  place: RoomPlace;
  /** The least and the greatest. An even side is rounded up, so that a hall has a centre. */
  width: readonly [number, number];
  height: readonly [number, number];
  /** Without one, the floor deals tunnels or geomorphs by `geomorphShare`. */
  carver?: CarverName;
  /** Moles hollow out a chamber at every chance. */
  roomy?: true;
  /** What is put in it, in this order. */
  furnishing: readonly Furnishing[];
  /** It holds no more squads than `posts`, each with this share of the usual budget. */
  picket?: { posts: number; budget: number };
  /** Clearing it gives a reward. */
  pays?: true;
  /** The doors shut until its enemies are dead, and its stock appears only then. */
  seals?: true;
  stock?: Stock;
}

const INHABITED: readonly Furnishing[] = [
  'ground',
  'enemies',
  'chests',
  'traps',
  'weapons',
  'clutter',
  'pockets',
  'ore',
  'torches',
];
const RUG: Stock['inlay'] = { sprite: 'scenery/rug', alpha: 0.8, needsSpace: true };

const DEFINITIONS = {
  start: {
    title: 'Landing',
    place: { at: 'start' },
    width: [15, 19],
    height: [13, 15],
    // The hero should arrive in a chamber, and the room is too small to leave that to chance.
    roomy: true,
    furnishing: ['arrival', 'firstOre', 'harmlessGround', 'clutter', 'ore', 'torches'],
  },
  connector: {
    title: 'Passage',
    place: { at: 'way', oneIn: 4 },
    width: [15, 19],
    height: [11, 13],
    furnishing: INHABITED,
    picket: { posts: 1, budget: 0.6 },
  },
  fight: {
    title: 'Warren',
    place: { at: 'way' },
    width: [24, 29],
    height: [18, 21],
    furnishing: [...INHABITED, 'raids'],
    pays: true,
  },
  treasure: {
    title: 'Treasure room',
    place: { at: 'deadEnd', fromRooms: 4 },
    width: [15, 17],
    height: [13, 13],
    carver: 'hall',
    furnishing: ['hoard', 'urns', 'urns', 'torches'],
    stock: { goods: ['relic', 'relic', 'relic'], weaponChance: 0.2, inlay: RUG },
  },
  shop: {
    title: 'Shop',
    place: { at: 'deadEnd', fromRooms: 6 },
    width: [17, 19],
    height: [13, 13],
    carver: 'hall',
    furnishing: ['torches'],
    stock: { goods: ['heart', 'relic', 'relic', 'weapon'], forSale: true, keeper: 'prop/shopkeeper', inlay: RUG },
  },
  stairs: {
    title: 'Stairs',
    place: { at: 'exit', onBossFloor: false },
    width: [26, 29],
    height: [18, 21],
    furnishing: ['stairs', ...INHABITED, 'raids'],
    pays: true,
    seals: true,
  },
  boss: {
    title: 'Lair',
    place: { at: 'exit', onBossFloor: true },
    width: [25, 27],
    height: [17, 21],
    carver: 'hall',
    furnishing: ['boss', 'arenaProps', 'torches'],
    seals: true,
    stock: { goods: ['relic', 'relic', 'relic'], inlay: { sprite: 'scenery/seal', alpha: 0.09 } },
  },
} satisfies Record<string, RoomDefinition>;

export type RoomKind = keyof typeof DEFINITIONS;
export const ROOM_KINDS: Readonly<Record<RoomKind, RoomDefinition>> = DEFINITIONS;
export const ROOM_KIND_NAMES = Object.keys(ROOM_KINDS) as RoomKind[];

/** Whether the hero comes to the floor in this room. */
export function isStart({ kind }: { kind: RoomKind }): boolean {
  return ROOM_KINDS[kind].place.at === 'start';
}
