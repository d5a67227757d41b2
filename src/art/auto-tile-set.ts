import { BIOME_NAMES, type BiomeName } from '../content/biomes.ts';
import type { Point } from '../core/grid.ts';
import { EAST, NORTH, SIDES, SOUTH, WEST } from '../core/sides.ts';
import { BEDS, type BedName, COVERS, type CoverName } from './ground-looks.ts';

/** The bits of a mask of a tile's eight neighbours. The sides have their bits in a door mask. */
export const Around = {
  N: NORTH.bit,
  W: WEST.bit,
  E: EAST.bit,
  S: SOUTH.bit,
  NW: 16,
  NE: 32,
  SW: 64,
  SE: 128,
} as const;

/** The mask of those of a tile's neighbours that pass a test. */
export function neighbours({ x, y }: Point, test: (x: number, y: number) => boolean): number {
  const bitAt = (dx: number, dy: number, bit: number): number => (test(x + dx, y + dy) ? bit : 0);
  const above = bitAt(-1, -1, Around.NW) | bitAt(0, -1, Around.N) | bitAt(1, -1, Around.NE);
  const under = bitAt(-1, 1, Around.SW) | bitAt(0, 1, Around.S) | bitAt(1, 1, Around.SE);
  return above | under | bitAt(-1, 0, Around.W) | bitAt(1, 0, Around.E);
}

/** A whole number, 0 or more, that looks random and depends on a tile and a salt alone. */
export function hash(x: number, y: number, salt: number): number {
  let mixed = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b) ^ Math.imul(salt, 0xc2b2ae35);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** The bits of a mask of a tile's four corners. */
export const Corner = { NW: 1, NE: 2, SW: 4, SE: 8, ALL: 15 } as const;

/** An open corner changes a wall's outline only where both sides next to it are shut. */
function outline(open: number): number {
  const { N, W, E, S, NW, NE, SW, SE } = Around;
  const hidden = (open & N && NW | NE) | (open & W && NW | SW) | (open & E && NE | SE) | (open & S && SW | SE);
  return open & ~hidden;
}

const OUTLINES = Array.from({ length: 256 }, (_, open) => outline(open));

/** The 47 outlines that a wall tile can have, each as a mask of open neighbours. */
export const WALL_SHAPES: readonly number[] = [...new Set(OUTLINES)];

/** For each mask of open neighbours, its place in `WALL_SHAPES`. */
export const SHAPE_OF: readonly number[] = OUTLINES.map((shape) => WALL_SHAPES.indexOf(shape));

/** The open neighbours that decide how a floor tile is shaded. The light comes from the north-west. */
export const SHADOW_BITS = Around.N | Around.W | Around.E | Around.NW;
export const SHADOW_SHAPES: readonly number[] = [...new Set(OUTLINES.map((_, open) => open & SHADOW_BITS))];

/** After how many tiles each texture repeats, and how many tiles a patch is across. */
export const SPAN = { floor: 6, rock: 4, wall: 4, patch: 3 } as const;
export const PATCHES = 8;

/** Something for each of the ground's groups of tiles. */
export function forGroundGroups<T>(
  ofBed: (name: BedName) => T,
  ofCover: (name: CoverName) => T,
): Record<BedName | `${CoverName}-cover`, T> {
  return Object.fromEntries([
    ...Object.keys(BEDS).map((name) => [name, ofBed(name as BedName)]),
    ...Object.keys(COVERS).map((name) => [`${name}-cover`, ofCover(name as CoverName)]),
  ]);
}

/** Every biome has the same groups of tiles, in this order and of these sizes. */
export const TILE_COUNTS = {
  floor: SPAN.floor * SPAN.floor,
  patch: PATCHES * SPAN.patch * SPAN.patch,
  scatter: 8,
  threshold: SIDES.length,
  shadow: SHADOW_SHAPES.length,
  beyond: SIDES.length,
  rock: SPAN.rock * SPAN.rock,
  gloom: Corner.ALL + 1,
  wall: WALL_SHAPES.length * SPAN.wall,
  ornament: 6,
  jamb: 1,
  hard: 1,
  strap: 1,
  scar: 1,
  bridge: 2,
  ...forGroundGroups(
    (name) => BEDS[name].frames * WALL_SHAPES.length,
    (name) => COVERS[name].kinds * COVERS[name].frames,
  ),
} as const;

export type TileGroup = keyof typeof TILE_COUNTS;
export const TILE_GROUPS = Object.keys(TILE_COUNTS) as TileGroup[];
export const TILES_PER_BIOME: number = TILE_GROUPS.reduce((sum, group) => sum + TILE_COUNTS[group], 0);

/** The auto-tiler's index of a biome's first tile. */
export function firstTile(biome: BiomeName): number {
  return BIOME_NAMES.indexOf(biome) * TILES_PER_BIOME;
}

/** The auto-tiler's index at which each of a biome's groups starts. */
export function groupStarts(biome: BiomeName): Record<TileGroup, number> {
  const starts = {} as Record<TileGroup, number>;
  let next = firstTile(biome);
  for (const group of TILE_GROUPS) {
    starts[group] = next;
    next += TILE_COUNTS[group];
  }
  return starts;
}

/** For each of the auto-tiler's indexes, its cell in the atlas. */
export function cellsOfTiles(groupCells: readonly number[]): number[] {
  return groupCells.flatMap((cell, group) =>
    Array.from({ length: TILE_COUNTS[TILE_GROUPS[group % TILE_GROUPS.length]] }, (_, place) => cell + place),
  );
}
