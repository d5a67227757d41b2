import type { BiomeName } from '../content/biomes.ts';
import { isBorder, type Point, type Rect, Tile, type TileGrid, tileAt } from '../core/grid.ts';
import { below, createRandom } from '../core/random.ts';
import { EAST, NORTH, SIDES, type Side, SOUTH, WEST } from '../core/sides.ts';
import type { Room } from '../generator/layout.ts';
import {
  Around,
  Corner,
  groupStarts,
  hash,
  neighbours,
  PATCHES,
  SHADOW_BITS,
  SHADOW_SHAPES,
  SHAPE_OF,
  SPAN,
  TILE_COUNTS,
  type TileGroup,
} from './auto-tile-set.ts';
import { groundTile } from './ground-tile.ts';

/** From bottom to top. */
export const LAYERS = ['ground', 'detail', 'terrain', 'cover', 'shade', 'walls', 'decor'] as const;
export type LayerName = (typeof LAYERS)[number];

/** For each layer, the index of each tile's art, row by row. */
export type TileLayers = Record<LayerName, Int16Array>;
export const NO_TILE = -1;
export const TILING_REACH = 2;

/** A wall that carries a torch, ore or a pocket gets no ornament. */
export interface Scene extends TileGrid {
  torches?: readonly Point[];
  ore?: readonly Point[];
  pockets?: readonly Point[];
  /** A `Ground` for each tile. */
  ground?: ArrayLike<number>;
  /** Where walls have been dug away. */
  rubble?: readonly Point[];
  /** How many tiles lie outside the room's border, all round. */
  margin?: number;
}

interface Job {
  scene: Scene;
  variation: number;
  first: Record<TileGroup, number>;
  /** The indexes in the scene of the tiles that were dug, and of the walls that carry something. */
  dug: ReadonlySet<number>;
  laden: ReadonlySet<number>;
  layers: TileLayers;
}

/** Each square of this many tiles holds at most one patch, so that patches never overlap. */
const PLOT = SPAN.patch + 1;
/** How often, in a hundred, a plot, a floor tile and a free stretch of face are dressed. */
const PERCENT = { patch: 65, scatter: 10, ornament: 55 } as const;

/** Which of a tile's neighbours are not wall. */
function openAround(grid: TileGrid, at: Point): number {
  return neighbours(at, (x, y) => tileAt(grid, x, y) !== Tile.Wall);
}

function textureAt({ first, variation }: Job, group: 'floor' | 'rock', { x, y }: Point): number {
  const span = SPAN[group];
  return first[group] + ((y + (variation >>> 8)) % span) * span + ((x + (variation & 0xff)) % span);
}

function patchAt({ scene, first, variation }: Job, { x, y }: Point): number {
  const plotX = Math.floor(x / PLOT);
  const plotY = Math.floor(y / PLOT);
  const roll = hash(plotX, plotY, ~variation);
  const left = plotX * PLOT + (roll & 1);
  const top = plotY * PLOT + ((roll >>> 1) & 1);
  const within = x >= left && y >= top && x < left + SPAN.patch && y < top + SPAN.patch;
  if (!within || (roll >>> 2) % 100 >= PERCENT.patch) return NO_TILE;
  // A patch whose middle is walled in would show only as a sliver.
  if (tileAt(scene, left + 1, top + 1) === Tile.Wall) return NO_TILE;
  // No two plots that touch hold the same patch.
  const patch = (plotX + 3 * plotY + variation) % PATCHES;
  return first.patch + (patch * SPAN.patch + y - top) * SPAN.patch + x - left;
}

function scatterAt({ first, variation }: Job, { x, y }: Point): number {
  const roll = hash(x, y, variation);
  return roll % 100 < PERCENT.scatter ? first.scatter + ((roll >>> 16) % TILE_COUNTS.scatter) : NO_TILE;
}

/** Every other tile may have one, and along a wall the kinds take turns. */
function ornamentAt({ first, variation }: Job, { x, y }: Point): number {
  if ((x + y) % 2 === 1 || hash(x, y, variation) % 100 >= PERCENT.ornament) return NO_TILE;
  return first.ornament + (((x >> 1) + hash(0, y, variation)) % TILE_COUNTS.ornament);
}

function nearestSide({ width, height }: Scene, { x, y }: Point): Side {
  const gap = Math.min(x, y, width - 1 - x, height - 1 - y);
  return y === gap ? NORTH : x === gap ? WEST : width - 1 - x === gap ? EAST : SOUTH;
}

function layFloor(job: Job, at: Point, index: number): void {
  const { scene, first, layers, dug } = job;
  const here = at.y * scene.width + at.x;
  const open = openAround(scene, at);
  layers.ground[index] = textureAt(job, 'floor', at);
  if (scene.tiles[here] === Tile.Door) {
    const side = SIDES.indexOf(nearestSide(scene, at));
    layers.detail[index] = first.threshold + side;
    if (isBorder(scene, at.x, at.y)) {
      layers.shade[index] = first.beyond + side;
      return;
    }
  } else if (dug.has(here)) {
    // Its earth runs up to the walls, and ends where it meets the old floor.
    layers.detail[index] = first.tunnel + SHAPE_OF[open & neighbours(at, (x, y) => !dug.has(y * scene.width + x))];
  } else {
    const patch = patchAt(job, at);
    layers.detail[index] = patch === NO_TILE ? scatterAt(job, at) : patch;
  }
  const lit = open & SHADOW_BITS;
  if (lit !== SHADOW_BITS) layers.shade[index] = first.shadow + SHADOW_SHAPES.indexOf(lit);
}

function layGround({ scene: { width, height, ground }, first, layers }: Job, at: Point, index: number): void {
  const tile = ground && groundTile({ width, height, ground }, at, first);
  layers.terrain[index] = tile?.bed[0] ?? NO_TILE;
  layers.cover[index] = tile?.cover[0] ?? NO_TILE;
}

/** Whether the top left corner of tile (x, y) is two tiles deep in rock, or ends the room in rock. */
function isDark({ width, height, tiles }: Scene, x: number, y: number): boolean {
  const reach = x > 0 && y > 0 && x < width && y < height ? 2 : 1;
  for (let row = Math.max(0, y - reach); row < Math.min(y + reach, height); row++) {
    for (let column = Math.max(0, x - reach); column < Math.min(x + reach, width); column++)
      if (tiles[row * width + column] !== Tile.Wall) return false;
  }
  return true;
}

/** Nobody can dig a room's border. */
function isHard({ width, height, margin = 0 }: Scene, { x, y }: Point): boolean {
  return Math.min(x, y, width - 1 - x, height - 1 - y) === margin;
}

function decorAt(job: Job, at: Point, open: number): number {
  const { scene, first, dug, laden } = job;
  const here = at.y * scene.width + at.x;
  if (SIDES.some(({ dx, dy }) => tileAt(scene, at.x + dx, at.y + dy) === Tile.Door)) return first.jamb;
  if (!(open & Around.S) || laden.has(here)) return NO_TILE;
  if (isHard(scene, at)) {
    if ((at.x + at.y) % 2 === 1) return first.strap;
  } else if (dug.has(here + scene.width)) return first.scar;
  return open & (Around.W | Around.E) ? NO_TILE : ornamentAt(job, at);
}

function layWall(job: Job, at: Point, index: number): void {
  const { scene, first, layers } = job;
  const { x, y } = at;
  const dark =
    (isDark(scene, x, y) ? Corner.NW : 0) |
    (isDark(scene, x + 1, y) ? Corner.NE : 0) |
    (isDark(scene, x, y + 1) ? Corner.SW : 0) |
    (isDark(scene, x + 1, y + 1) ? Corner.SE : 0);
  if (dark !== Corner.ALL) layers.ground[index] = textureAt(job, 'rock', at);
  if (dark !== 0) layers.shade[index] = first.gloom + dark;
  if (isHard(scene, at)) layers.detail[index] = first.hard;

  const open = openAround(scene, at);
  if (open === 0) return;
  // Along a row or a column alike, each tile takes the next stretch of the rim.
  layers.walls[index] = first.wall + SHAPE_OF[open] * SPAN.wall + ((x + y) % SPAN.wall);
  layers.decor[index] = decorAt(job, at, open);
}

/**
 * Chooses the art of every tile, or of those in `area`. A choice depends on `variation` (a whole number, 0 or more), the
 * tile's position and the tiles within `TILING_REACH` of it, so digging a wall leaves the rest of the picture as it was.
 */
export function autoTile(
  scene: Scene,
  biome: BiomeName,
  variation: number,
  area: Rect = { x: 0, y: 0, width: scene.width, height: scene.height },
): TileLayers {
  const { width, tiles, torches = [], ore = [], pockets = [], rubble = [] } = scene;
  const layers = {} as TileLayers;
  for (const layer of LAYERS) layers[layer] = new Int16Array(area.width * area.height).fill(NO_TILE);
  const indexes = (points: readonly Point[]): Set<number> => new Set(points.map(({ x, y }) => y * width + x));
  const laden = indexes([...torches, ...ore, ...pockets]);
  const job = { scene, variation, first: groupStarts(biome), dug: indexes(rubble), laden, layers };
  for (let y = area.y, index = 0; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++, index++) {
      if (tiles[y * width + x] === Tile.Wall) {
        layWall(job, { x, y }, index);
      } else {
        layFloor(job, { x, y }, index);
        layGround(job, { x, y }, index);
      }
    }
  }
  return layers;
}

/** A variation that tells a floor's rooms apart, and that digging does not change. */
export function variationOf({ seed, doors }: Pick<Room, 'seed' | 'doors'>): number {
  return below(createRandom(seed, `scenery ${doors.map(({ x, y }) => `${x},${y}`).join(' ')}`), 0x1000000);
}
