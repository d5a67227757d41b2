import { GROUNDS, Ground } from '../content/ground.ts';
import { type Field, flood, regions } from '../core/flood.ts';
import { isBorder, isWalkable, openSquares, type Point, type Size, type TileGrid } from '../core/grid.ts';
import type { AnyRoom } from './layout.ts';
import { requireLayout } from './layout-guards.ts';

/** What each figure of a room counts. */
export const FIGURES = {
  tiles: 'Walkable tiles',
  share: 'Share of the room that is walkable',
  largest: 'Side of the largest open square',
  chambers: 'Areas that fit a 4x4 square',
  loops: 'Islands of wall of 4 tiles or more',
  specks: 'Smaller islands of wall',
  winding: 'The walk between two doors over their Manhattan distance',
  ground: 'Share of the walkable tiles that is not plain',
  deadly: 'Tiles of chasm or lava',
  enemies: 'Squads',
  bodies: 'Enemies in squads and raids',
  props: 'Pillars, kegs and breakables',
  pockets: 'Walls that hold water, lava or gas',
  chests: 'Chests',
  attempts: 'Times that the room was carved',
} as const;

export type FigureName = keyof typeof FIGURES;
export const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];

/** `winding` is null for a room with one door. */
export type Figures = Record<Exclude<FigureName, 'winding'>, number> & { winding: number | null };

export const CHAMBER_SIDE = 4;
const LOOP_ISLAND = 4;

/** 1 for each tile for which `holds` does. */
function tilesWhere({ width, height }: Size, holds: (index: number) => boolean): Uint8Array {
  const members = new Uint8Array(width * height);
  for (let i = 0; i < members.length; i++) members[i] = Number(holds(i));
  return members;
}

/** For each walkable tile, the steps to it from the nearest of `sources`. */
export function walkingSteps(room: TileGrid, sources: readonly Point[]): Field {
  const walkable = tilesWhere(room, (i) => isWalkable(room.tiles[i]));
  const starts = sources.map(({ x, y }) => y * room.width + x);
  return flood(room.width, walkable, starts);
}

/** Measured between the first and the last door in reading order. */
function winding(room: AnyRoom): number | null {
  if (room.doors.length < 2) return null;
  const doors = room.doors.toSorted((a, b) => a.y - b.y || a.x - b.x);
  const [from, to] = [doors[0], doors[doors.length - 1]];
  return walkingSteps(room, [from])[to.y * room.width + to.x] / (Math.abs(to.x - from.x) + Math.abs(to.y - from.y));
}

export function measureRoom(room: AnyRoom): Figures {
  requireLayout('room', room, 'room');
  const { width, tiles } = room;
  const squares = openSquares(room);
  let walkable = 0;
  let largest = 0;
  for (const side of squares) {
    if (side > 0) walkable++;
    if (side > largest) largest = side;
  }
  const solid = tilesWhere(room, (i) => squares[i] === 0);
  const roomy = tilesWhere(room, (i) => squares[i] >= CHAMBER_SIDE);
  const isAtBorder = (i: number): boolean => isBorder(room, i % width, (i / width) | 0);
  const islands = regions(width, solid, { diagonally: true }).filter((region) => !region.some(isAtBorder));
  const loops = islands.filter(({ length }) => length >= LOOP_ISLAND).length;
  const laid = room.ground.filter((ground) => ground !== Ground.Plain);
  return {
    tiles: walkable,
    share: walkable / tiles.length,
    largest,
    chambers: regions(width, roomy, { diagonally: false }).length,
    loops,
    specks: islands.length - loops,
    winding: winding(room),
    ground: laid.length / walkable,
    deadly: laid.filter((ground) => GROUNDS[ground].deadly).length,
    enemies: room.enemies.length,
    bodies: room.enemies.reduce((sum, { followers }) => sum + 1 + followers.length, room.raids.flat().length),
    props: room.props.length,
    pockets: room.pockets.length,
    chests: room.chests.length,
    attempts: room.attempts,
  };
}

/** The value that a share `p` of `sorted` lies below. */
export function quantile(sorted: ArrayLike<number>, p: number): number {
  return sorted[Math.floor(p * (sorted.length - 1))];
}
