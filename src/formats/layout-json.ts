import type { BiomeName } from '../content/biomes.ts';
import type { CreatureKind, EnemyKind } from '../content/creatures.ts';
import { GROUND_GLYPHS } from '../content/ground.ts';
import type { RewardKind } from '../content/rewards.ts';
import type { RoomKind } from '../content/room-kinds.ts';
import { type Point, toRows } from '../core/grid.ts';
import type { Floor, FloorRoom, PlacedPiece, Pocket, Prop, Room, RoomStyle, Spawn } from '../generator/layout.ts';
import { requireLayout } from '../generator/layout-guards.ts';
import { isFloor, type Layout } from './arrangement.ts';

export const LAYOUT_VERSION = 1;

export interface RoomJson<Kind extends string = CreatureKind> {
  seed: string;
  biome: BiomeName;
  style: RoomStyle;
  kind: RoomKind;
  /** The sides that have a door: N=1, W=2, E=4, S=8. */
  mask: number;
  /** `#` wall, `C` chest, `.` floor, `+` door, `>` stairs. */
  rows: string[];
  /** As large as `rows`: `.` plain, `~` water, `:` chasm, `=` lava, `,` growth, `-` ice, `_` paving. */
  ground: string[];
  pieces: PlacedPiece[];
  enemies: Spawn<Kind>[];
  raids: EnemyKind[][];
  reward: RewardKind | null;
  props: Prop[];
  pockets: Pocket[];
  traps: Point[];
  torches: Point[];
  ore: Point[];
  pedestals: Point[];
  landing: Point | null;
}

export interface FloorRoomJson<Kind extends string = CreatureKind> extends RoomJson<Kind> {
  cell: Point;
}

export interface FloorJson<Kind extends string = CreatureKind> {
  version: typeof LAYOUT_VERSION;
  seed: string;
  depth: number;
  biome: BiomeName;
  /** Indexes into `rooms`. */
  start: number;
  exit: number;
  rooms: FloorRoomJson<Kind>[];
}

const copyPoint = ({ x, y }: Point): Point => ({ x, y });

/** A plain object that shares nothing with the room. A room of a floor keeps its `cell`. */
export function roomToJson<Kind extends string>(room: FloorRoom<Kind>): FloorRoomJson<Kind>;
export function roomToJson<Kind extends string>(room: Room<Kind>): RoomJson<Kind>;
export function roomToJson(room: Room<string> | FloorRoom<string>): RoomJson<string> {
  requireLayout('room', room, 'room');
  const json = {
    seed: room.seed,
    biome: room.biome,
    style: room.style,
    kind: room.kind,
    mask: room.mask,
    rows: toRows(room),
    ground: toRows({ width: room.width, height: room.height, tiles: room.ground }, GROUND_GLYPHS),
    pieces: room.pieces.map((piece) => ({ ...piece })),
    enemies: room.enemies.map(({ x, y, kind, followers }) => ({ x, y, kind, followers: [...followers] })),
    raids: room.raids.map((wave) => [...wave]),
    reward: room.reward,
    props: room.props.map((prop) => ({ ...prop })),
    pockets: room.pockets.map((pocket) => ({ ...pocket })),
    traps: room.traps.map(copyPoint),
    torches: room.torches.map(copyPoint),
    ore: room.ore.map(copyPoint),
    pedestals: room.pedestals.map(copyPoint),
    landing: room.landing && copyPoint(room.landing),
  };
  return 'cell' in room ? Object.assign({ cell: copyPoint(room.cell) }, json) : json;
}

/** A plain object that shares nothing with the floor. */
export function floorToJson<Kind extends string>(floor: Floor<Kind>): FloorJson<Kind> {
  requireLayout('floor', floor, 'floor');
  const { seed, depth, biome, start, exit, rooms } = floor;
  return { version: LAYOUT_VERSION, seed, depth, biome, start, exit, rooms: rooms.map((room) => roomToJson(room)) };
}

export function toJsonLine(layout: Layout): string {
  return `${JSON.stringify(isFloor(layout) ? floorToJson(layout) : roomToJson(layout))}\n`;
}
