import { Ground } from '../content/ground.ts';
import { isInside, type Point, type Size } from '../core/grid.ts';
import { Around, hash, neighbours, SHAPE_OF, type TileGroup, WALL_SHAPES } from './auto-tile-set.ts';
import { BEDS, COVERS, GROUND_LOOKS } from './ground-looks.ts';

export interface GroundGrid extends Size {
  /** A `Ground` for each tile. */
  ground: ArrayLike<number>;
}

/** The frames of a tile of ground, as the auto-tiler's indexes. A still picture shows the first of each. */
export interface GroundTile {
  bed: number[];
  cover: number[];
}

function groundAt(grid: GroundGrid, x: number, y: number): number {
  return isInside(grid, x, y) ? grid.ground[y * grid.width + x] : Ground.Plain;
}

/** A bridge runs on into more bridge or to a bank, and has the drop at its sides. */
function runsNorth(grid: GroundGrid, { x, y }: Point): boolean {
  const footing = (dx: number, dy: number): number => {
    const ground = groundAt(grid, x + dx, y + dy);
    return ground === Ground.Bridge ? 2 : ground === Ground.Chasm ? 0 : 1;
  };
  return footing(0, -1) + footing(0, 1) > footing(-1, 0) + footing(1, 0);
}

/** Chooses the art of the ground on one tile, from that tile and the eight round it. Null on plain floor. */
export function groundTile(grid: GroundGrid, at: Point, first: Record<TileGroup, number>): GroundTile | null {
  const look = GROUND_LOOKS[groundAt(grid, at.x, at.y)];
  if (!look) return null;
  const open = neighbours(at, (x, y) => GROUND_LOOKS[groundAt(grid, x, y)]?.bed !== look.bed);
  const bed = Array.from(
    { length: BEDS[look.bed].frames },
    (_, frame) => first[look.bed] + frame * WALL_SHAPES.length + SHAPE_OF[open],
  );
  if (look.spans) return { bed, cover: [first.bridge + (runsNorth(grid, at) ? 1 : 0)] };
  // A cliff fills the middle of its tile.
  if (!look.cover || (look.bed === 'chasm' && open & Around.N)) return { bed, cover: [] };
  const { kinds, frames, percent } = COVERS[look.cover];
  const roll = hash(at.x, at.y, 0);
  const start = first[`${look.cover}-cover`] + ((roll >>> 8) % kinds) * frames;
  const length = roll % 100 < percent ? frames : 0;
  return { bed, cover: Array.from({ length }, (_, frame) => start + ((frame + (roll >>> 16)) % frames)) };
}
