import { BIOME_NAMES } from '../content/biomes.ts';
import { InputError } from '../core/input-error.ts';
import type { Art } from './art.ts';
import { TILE_COUNTS, TILE_GROUPS } from './auto-tile-set.ts';
import { biomeTiles } from './biome-tiles.ts';
import { blankPicture, paintPicture, pixelAt, stamp } from './picture.ts';
import type { Picture } from './pixel-art.ts';
import { type AtlasData, type AtlasSprite, TILE_SIZE, type TileGeometry } from './pixel-art-atlas.ts';
import { shelve } from './shelves.ts';

export const COLUMNS = 32;
const GAP = 1;
/** A tile and the pixel that is repeated on each side of it. */
export const CELL = TILE_SIZE + 2;

/** Repeats the outermost pixels, so that sampling just past a tile's edge shows no seam. */
function extrude(tile: Picture): Picture {
  const inside = (at: number): number => Math.min(TILE_SIZE - 1, Math.max(0, at - 1));
  return paintPicture({ width: CELL, height: CELL }, (x, y) => pixelAt(tile, inside(x), inside(y)));
}

export function packTiles(tiles: readonly Picture[]): { picture: Picture; geometry: TileGeometry } {
  const picture = blankPicture({ width: COLUMNS * CELL, height: Math.ceil(tiles.length / COLUMNS) * CELL });
  tiles.forEach((tile, index) => {
    stamp(picture, extrude(tile), { x: (index % COLUMNS) * CELL, y: Math.floor(index / COLUMNS) * CELL });
  });
  return { picture, geometry: { tileSize: TILE_SIZE, margin: 1, spacing: 2, columns: COLUMNS, count: tiles.length } };
}

/** Every biome's tiles, with each group that several biomes share just once. */
function distinctTiles(art: Art): { distinct: Picture[]; groupCells: number[] } {
  const distinct: Picture[] = [];
  const known = new Map<string, number>();
  const groupCells = BIOME_NAMES.flatMap((biome) => {
    const left = biomeTiles(art, biome);
    return TILE_GROUPS.map((name) => {
      const group = left.splice(0, TILE_COUNTS[name]);
      const key = group.map(({ pixels }) => pixels.join()).join();
      const cell = known.get(key) ?? distinct.push(...group) - group.length;
      known.set(key, cell);
      return cell;
    });
  });
  return { distinct, groupCells };
}

/** One image for the whole game: the tiles on a grid, and every other sprite below them. */
export function packAtlas(art: Art): { picture: Picture; data: AtlasData } {
  const { distinct, groupCells } = distinctTiles(art);
  const tiles = packTiles(distinct);
  const { width, height: top } = tiles.picture;
  // The rock is a sprite as well, for the game to lay beyond the room.
  const loose = [...art.sprites.values()]
    .filter(({ name }) => !name.startsWith('tile/') || name.endsWith('/rock'))
    .sort((a, b) => b.frames[0].height - a.frames[0].height);
  const widest = width - 2 * GAP;
  for (const { name, frames } of loose) {
    if (frames[0].width <= widest) continue;
    throw new InputError(name, `is ${frames[0].width} pixels wide, but at most ${widest} fit in the atlas`);
  }
  const pictures = loose.flatMap(({ frames }) => frames);
  const shelves = shelve(pictures, width, GAP);
  const places = shelves.places.map(({ x, y }) => ({ x, y: top + y }));
  // Phaser expects a tileset's image to be a whole number of cells.
  const height = top + Math.ceil(shelves.height / CELL) * CELL;

  const picture = blankPicture({ width, height });
  stamp(picture, tiles.picture, { x: 0, y: 0 });
  for (const [index, frame] of pictures.entries()) stamp(picture, frame, places[index]);

  const sprites: Record<string, AtlasSprite> = {};
  for (const { name, frames, ...timing } of loose) {
    const [first] = frames;
    sprites[name] = { width: first.width, height: first.height, frames: places.splice(0, frames.length), ...timing };
  }
  return { picture, data: { width, height, tileset: tiles.geometry, groupCells, sprites } };
}
