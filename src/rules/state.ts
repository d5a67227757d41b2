import type { BiomeName } from '../content/biomes.ts';
import type { CauseId } from '../content/causes.ts';
import type { CreatureKind, EnemyKind } from '../content/creatures.ts';
import type { RewardKind } from '../content/rewards.ts';
import type { RoomKind } from '../content/room-kinds.ts';
import type { Point, TileGrid } from '../core/grid.ts';
import type { RandomState } from '../core/random.ts';
import type { Door, Pocket, Prop, RoomStyle } from '../generator/layout.ts';
import type {
  Chest,
  Enemy,
  Fading,
  Hazard,
  Hero,
  Offer,
  Pickup,
  Post,
  Raid,
  Shot,
  Spill,
  Telegraph,
  Trap,
} from './entities.ts';

export const Sight = { Unseen: 0, Remembered: 1, Visible: 2 } as const;

/** A room as the hero left it. */
export interface RoomState extends TileGrid {
  seed: string;
  kind: RoomKind;
  style: RoomStyle;
  cell: Point;
  mask: number;
  tiles: number[];
  /** Goes up whenever a tile changes. */
  revision: number;
  /** A `Ground` for each tile. */
  ground: number[];
  /** Goes up whenever `ground` changes. */
  groundRevision: number;
  /** Goes up whenever the ground changes for those who plan a path. */
  costRevision: number;
  /** Tiles that a spill has covered. Paths take them as plain until it ends, and so are planned anew only once. */
  unsettled: number[];
  fading: Fading[];
  spills: Spill[];
  /** A `Sight` for each tile. */
  sight: number[];
  /** Goes up whenever `sight` changes. */
  sightRevision: number;
  visited: boolean;
  /** The doors and stairs are shut until every enemy is dead. */
  sealed: boolean;
  // These are on whole tiles.
  doors: Door[];
  torches: Point[];
  ore: Point[];
  props: Prop[];
  pockets: Pocket[];
  /** Tiles that were wall once. */
  rubble: Point[];
  pedestals: Point[];
  /** Where the hero arrives in a start room, and the stairs in an exit room. */
  landing: Point | null;
  chests: Chest[];
  traps: Trap[];
  offers: Offer[];
  enemies: Enemy[];
  /** The dead of squads that still stand. They are replaced if the hero leaves. */
  fallen: { kind: CreatureKind; post: Post }[];
  /** The waves that have yet to dig in, and the tunnels of the one that is. */
  waves: EnemyKind[][];
  raids: Raid[];
  /** What clearing the room will give, until it has. */
  reward: RewardKind | null;
  pickups: Pickup[];
}

/** While `climbing`, the run waits for `enterFloor` with the floor at `depth`. */
export type Phase = 'climbing' | 'playing' | 'choosing' | 'dead';

/** Everything about a run, as data that survives JSON. */
export interface Run {
  seed: string;
  depth: number;
  biome: BiomeName;
  phase: Phase;
  /** Steps played. */
  tick: number;
  /** Steps for which the world holds still after a hit. */
  hitStop: number;
  /** Steps until another enemy may begin a wind-up. */
  lull: number;
  hero: Hero;
  /** Empty until the first floor is entered. */
  rooms: RoomState[];
  /** Indexes into `rooms`. */
  room: number;
  exit: number;
  // These three are in the present room, and gone when the hero leaves it.
  shots: Shot[];
  telegraphs: Telegraph[];
  hazards: Hazard[];
  /** What the use button would do here. */
  prompt: 'offer' | 'stairs' | null;
  score: number;
  kills: number;
  /** The title of what killed the hero. */
  killedBy: string | null;
  killer: CauseId | null;
  /** Hits land, but take no health. */
  invulnerable: boolean;
  nextId: number;
  random: Record<'combat' | 'loot', RandomState>;
}

export function roomOf(run: Run): RoomState {
  return run.rooms[run.room];
}

export function newId(run: Run): number {
  return run.nextId++;
}

export function isFighting({ enemies }: RoomState): boolean {
  return enemies.some(({ mode }) => mode !== 'asleep');
}

export function isCleared({ enemies, waves, raids }: RoomState): boolean {
  return enemies.length + waves.length + raids.length === 0;
}
