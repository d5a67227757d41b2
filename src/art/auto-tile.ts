import type { BiomeName } from '../content/biomes.ts';
import { isBorder, type Point, Tile, type TileGrid, tileAt } from '../core/grid.ts';
import { below, createRandom } from '../core/random.ts';
import { EAST, NORTH, SIDES, type Side, SOUTH, WEST } from '../core/sides.ts';
import type { Room } from '../generator/layout.ts';
import {
  Around,
  Corner,
  groupStarts,
  PATCHES,
  SHADOW_BITS,
  SHADOW_SHAPES,
  SHAPE_OF,
  SPAN,
  TILE_COUNTS,
  type TileGroup,
} from './auto-tile-set.ts';

/** From bottom to top. */
export const LAYERS = ['ground', 'detail', 'shade', 'walls', 'decor'] as const;
export type LayerName = (typeof LAYERS)[number];

/** For each layer, the index in the atlas of each tile, row by row. */
export type TileLayers = Record<LayerName, Int16Array>;
export const NO_TILE = -1;

/** A wall that carries a torch or ore gets no ornament. */
export interface Scene extends TileGrid {
  torches?: readonly Point[];
  ore?: readonly Point[];
}

interface Job {
  scene: Scene;
  variation: number;
  first: Record<TileGroup, number>;
  /** For each tile, which of its neighbours are not wall. */
  open: Uint8Array;
  layers: TileLayers;
}

/** Each square of this many tiles holds at most one patch, so that patches never overlap. */
const PLOT = SPAN.patch + 1;
/** How often, in a hundred, a plot, a floor tile and a free stretch of face are dressed. */
const PERCENT = { patch: 65, scatter: 10, ornament: 55 } as const;

/** A whole number, 0 or more, that looks random and depends on a tile and a salt alone. */
export function hash(x: number, y: number, salt: number): number {
  let mixed = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b) ^ Math.imul(salt, 0xc2b2ae35);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

function openNeighbours(grid: TileGrid): Uint8Array {
  const open = new Uint8Array(grid.width * grid.height);
  const bitAt = (x: number, y: number, bit: number): number => (tileAt(grid, x, y) === Tile.Wall ? 0 : bit);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const above = bitAt(x - 1, y - 1, Around.NW) | bitAt(x, y - 1, Around.N) | bitAt(x + 1, y - 1, Around.NE);
      const under = bitAt(x - 1, y + 1, Around.SW) | bitAt(x, y + 1, Around.S) | bitAt(x + 1, y + 1, Around.SE);
      open[y * grid.width + x] = above | under | bitAt(x - 1, y, Around.W) | bitAt(x + 1, y, Around.E);
    }
  }
  return open;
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
  const { scene, first, layers } = job;
  layers.ground[index] = textureAt(job, 'floor', at);
  if (scene.tiles[index] === Tile.Door) {
    const side = SIDES.indexOf(nearestSide(scene, at));
    layers.detail[index] = first.threshold + side;
    if (isBorder(scene, at.x, at.y)) {
      layers.shade[index] = first.beyond + side;
      return;
    }
  } else {
    const patch = patchAt(job, at);
    layers.detail[index] = patch === NO_TILE ? scatterAt(job, at) : patch;
  }
  const lit = job.open[index] & SHADOW_BITS;
  if (lit !== SHADOW_BITS) layers.shade[index] = first.shadow + SHADOW_SHAPES.indexOf(lit);
}

/** Whether the top left corner of tile (x, y) is two tiles deep in rock, or ends the room in rock. */
function isDark({ scene, open }: Job, x: number, y: number): boolean {
  const { width, height, tiles } = scene;
  if (x > 0 && y > 0 && x < width && y < height) {
    const index = y * width + x;
    return (open[index] | open[index - 1] | open[index - width] | open[index - width - 1]) === 0;
  }
  const before = Math.max(0, y - 1) * width + Math.max(0, x - 1);
  const after = Math.min(y, height - 1) * width + Math.min(x, width - 1);
  return tiles[before] === Tile.Wall && tiles[after] === Tile.Wall;
}

function layWall(job: Job, at: Point, index: number): void {
  const { scene, first, layers } = job;
  const { x, y } = at;
  const dark =
    (isDark(job, x, y) ? Corner.NW : 0) |
    (isDark(job, x + 1, y) ? Corner.NE : 0) |
    (isDark(job, x, y + 1) ? Corner.SW : 0) |
    (isDark(job, x + 1, y + 1) ? Corner.SE : 0);
  if (dark !== Corner.ALL) layers.ground[index] = textureAt(job, 'rock', at);
  if (dark !== 0) layers.shade[index] = first.gloom + dark;

  const open = job.open[index];
  if (open === 0) return;
  // Along a row or a column alike, each tile takes the next stretch of the rim.
  layers.walls[index] = first.wall + SHAPE_OF[open] * SPAN.wall + ((x + y) % SPAN.wall);
  if (SIDES.some(({ dx, dy }) => tileAt(scene, x + dx, y + dy) === Tile.Door)) {
    layers.decor[index] = first.jamb;
  } else if ((open & (Around.S | Around.W | Around.E)) === Around.S) {
    layers.decor[index] = ornamentAt(job, at);
  }
}

/**
 * Chooses the art of every tile. A choice depends on `variation` (a whole number, 0 or more), the tile's position
 * and the tiles within two of it, so digging a wall leaves the rest of the picture as it was.
 */
export function autoTile(scene: Scene, biome: BiomeName, variation: number): TileLayers {
  const { width, height, tiles, torches = [], ore = [] } = scene;
  const layers = {} as TileLayers;
  for (const layer of LAYERS) layers[layer] = new Int16Array(width * height).fill(NO_TILE);
  const job = { scene, variation, first: groupStarts(biome), open: openNeighbours(scene), layers };
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      if (tiles[index] === Tile.Wall) layWall(job, { x, y }, index);
      else layFloor(job, { x, y }, index);
    }
  }
  for (const { x, y } of [...torches, ...ore]) {
    if (layers.decor[y * width + x] !== job.first.jamb) layers.decor[y * width + x] = NO_TILE;
  }
  return layers;
}

/** A variation that tells a floor's rooms apart, and that digging does not change. */
export function variationOf({ seed, doors }: Pick<Room, 'seed' | 'doors'>): number {
  return below(createRandom(seed, `scenery ${doors.map(({ x, y }) => `${x},${y}`).join(' ')}`), 0x1000000);
}
