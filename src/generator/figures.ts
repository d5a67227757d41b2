import { isBorder, isWalkable, openSquares, type Point, type Size } from '../core/grid.ts';
import { SIDES } from '../core/sides.ts';
import type { Room } from './layout.ts';

/** What each figure of a room counts. */
export const FIGURES = {
  tiles: 'Walkable tiles',
  share: 'Share of the room that is walkable',
  largest: 'Side of the largest open square',
  chambers: 'Areas that fit a 4x4 square',
  loops: 'Islands of wall of 4 tiles or more',
  specks: 'Smaller islands of wall',
  winding: 'The walk between two doors over their Manhattan distance',
  enemies: 'Enemies, with a pack as one',
  chests: 'Chests',
  attempts: 'Times that the room was carved',
} as const;

export type FigureName = keyof typeof FIGURES;
export const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];

/** `winding` is null for a room with one door. */
export type Figures = Record<Exclude<FigureName, 'winding'>, number> & { winding: number | null };

const CHAMBER_SIDE = 4;
const LOOP_ISLAND = 4;

const FOUR_WAYS = SIDES.map(({ dx, dy }) => ({ x: dx, y: dy }));
const EIGHT_WAYS = [...FOUR_WAYS, { x: 1, y: 1 }, { x: 1, y: -1 }, { x: -1, y: 1 }, { x: -1, y: -1 }];

interface Area extends Size {
  /** -1 for a tile that is still to be reached. A flood writes its steps here. */
  steps: Int32Array;
}

/** The tiles for which `isMember` holds are -1, and the rest -2. */
function areaOf({ width, height }: Size, isMember: (index: number) => boolean): Area {
  const steps = new Int32Array(width * height);
  for (let i = 0; i < steps.length; i++) steps[i] = isMember(i) ? -1 : -2;
  return { width, height, steps };
}

function flood({ width, height, steps }: Area, sources: readonly number[], ways: readonly Point[]): number[] {
  const reached = [...sources];
  for (const source of sources) steps[source] = 0;
  for (let n = 0; n < reached.length; n++) {
    const at = reached[n];
    const x = at % width;
    for (const way of ways) {
      const to = at + way.y * width + way.x;
      if (to < 0 || to >= width * height || x + way.x < 0 || x + way.x >= width || steps[to] !== -1) continue;
      steps[to] = steps[at] + 1;
      reached.push(to);
    }
  }
  return reached;
}

function regions(area: Area, ways: readonly Point[]): number[][] {
  const found: number[][] = [];
  for (let i = 0; i < area.steps.length; i++) if (area.steps[i] === -1) found.push(flood(area, [i], ways));
  return found;
}

/** For each tile, the steps to it from the nearest of `sources`. It is negative for a solid tile. */
export function walkingSteps(room: Pick<Room, 'width' | 'height' | 'tiles'>, sources: readonly Point[]): Int32Array {
  const area = areaOf(room, (i) => isWalkable(room.tiles[i]));
  const starts = sources.map(({ x, y }) => y * room.width + x);
  flood(area, starts, FOUR_WAYS);
  return area.steps;
}

/** Measured between the first and the last door in reading order. */
function winding(room: Room): number | null {
  if (room.doors.length < 2) return null;
  const doors = room.doors.toSorted((a, b) => a.y - b.y || a.x - b.x);
  const [from, to] = [doors[0], doors[doors.length - 1]];
  return walkingSteps(room, [from])[to.y * room.width + to.x] / (Math.abs(to.x - from.x) + Math.abs(to.y - from.y));
}

export function measureRoom(room: Room): Figures {
  const { width, tiles } = room;
  const squares = openSquares(room);
  let walkable = 0;
  let largest = 0;
  for (const side of squares) {
    if (side > 0) walkable++;
    if (side > largest) largest = side;
  }
  const solid = areaOf(room, (i) => squares[i] === 0);
  const roomy = areaOf(room, (i) => squares[i] >= CHAMBER_SIDE);
  const isAtBorder = (i: number): boolean => isBorder(room, i % width, (i / width) | 0);
  const islands = regions(solid, EIGHT_WAYS).filter((region) => !region.some(isAtBorder));
  const loops = islands.filter(({ length }) => length >= LOOP_ISLAND).length;
  return {
    tiles: walkable,
    share: walkable / tiles.length,
    largest,
    chambers: regions(roomy, FOUR_WAYS).length,
    loops,
    specks: islands.length - loops,
    winding: winding(room),
    enemies: room.enemies.length,
    chests: room.chests.length,
    attempts: room.attempts,
  };
}

/** The value that a share `p` of `sorted` lies below. */
export function quantile(sorted: ArrayLike<number>, p: number): number {
  return sorted[Math.floor(p * (sorted.length - 1))];
}
