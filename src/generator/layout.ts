import type { BiomeName } from '../content/biomes.ts';
import type { CreatureKind, EnemyKind } from '../content/creatures.ts';
import type { PocketKind, PropKind } from '../content/props.ts';
import type { RewardKind } from '../content/rewards.ts';
import type { RoomKind } from '../content/room-kinds.ts';
import type { Point, Rect, TileGrid } from '../core/grid.ts';
import { SIDE_BY_NAME, type SideName } from '../core/sides.ts';

export const ROOM_STYLES = ['tunnels', 'geomorph'] as const;
export type RoomStyle = (typeof ROOM_STYLES)[number];

/** A run of door tiles on the border. */
export interface Door extends Rect {
  side: SideName;
}

export function maskOf(doors: readonly Door[]): number {
  return doors.reduce((mask, { side }) => mask | SIDE_BY_NAME[side].bit, 0);
}

/** A squad's post, named by its leader. */
export interface Spawn<Kind extends string = CreatureKind> extends Point {
  kind: Kind;
  /** Those who stand round the leader. */
  followers: EnemyKind[];
}

export interface Prop extends Point {
  kind: PropKind;
}

export interface Pocket extends Point {
  kind: PocketKind;
}

/** Where a piece lies, as it was turned. */
export interface PlacedPiece extends Rect {
  name: string;
}

/** A finished room. Positions are whole tiles. `Kind` is what its enemies are called. */
export interface Room<Kind extends string = CreatureKind> extends TileGrid {
  seed: string;
  biome: BiomeName;
  style: RoomStyle;
  kind: RoomKind;
  /** The sides that have a door: N=1, W=2, E=4, S=8. */
  mask: number;
  tiles: Uint8Array;
  /** For each tile, the id (1 to 4) of the mole that dug it, or 0. */
  diggers: Uint8Array;
  /** For each tile, a `Ground`. */
  ground: Uint8Array;
  doors: Door[];
  pieces: PlacedPiece[];
  enemies: Spawn<Kind>[];
  /** The waves that dig in, one after another, as the squads fall. */
  raids: EnemyKind[][];
  /** What clearing it gives. */
  reward: RewardKind | null;
  /** On plain floor. They never bar a way. */
  props: Prop[];
  /** Inner wall tiles that spill when breached. */
  pockets: Pocket[];
  chests: Point[];
  /** Floor tiles that hold the biome's trap. There is always a way past. */
  traps: Point[];
  /** Wall tiles whose face, to the south, carries a light. */
  torches: Point[];
  /** Inner wall tiles that pay out when dug. */
  ore: Point[];
  /** Where the room offers its stock, if its kind has any. */
  pedestals: Point[];
  /** Where the hero arrives in a start room, and the stairs in an exit room. Otherwise null. */
  landing: Point | null;
  /** How many times the room was carved before it passed its checks. */
  attempts: number;
}

/** A room of this game or of another. */
export type AnyRoom = Room<string>;

export interface FloorRoom<Kind extends string = CreatureKind> extends Room<Kind> {
  cell: Point;
}

export interface Floor<Kind extends string = CreatureKind> {
  seed: string;
  depth: number;
  biome: BiomeName;
  /** Indexes into `rooms`. */
  start: number;
  exit: number;
  rooms: FloorRoom<Kind>[];
}

/** The index of the room behind a door of `rooms[from]`. */
export function roomBehind(rooms: readonly { cell: Point }[], from: number, side: SideName): number {
  const { x, y } = rooms[from].cell;
  const { dx, dy } = SIDE_BY_NAME[side];
  return rooms.findIndex(({ cell }) => cell.x === x + dx && cell.y === y + dy);
}
