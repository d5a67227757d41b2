import { autoTile, LAYERS, NO_TILE, variationOf } from '../art/auto-tile.ts';
import { TILE_SIZE } from '../art/pixel-art-atlas.ts';
import type { Size } from '../core/grid.ts';
import { InputError, quote } from '../core/input-error.ts';
import { requireLayout } from '../generator/layout-guards.ts';
import { checkKeys } from '../generator/params/checks.ts';
import { type Arrangement, arrange, isFloor, type Layout } from './arrangement.ts';
import { spritesIn } from './room-sprites.ts';
import { toSketch } from './sketch.ts';
import {
  CHECKSUM,
  checksumOf,
  OBJECT_LAYERS,
  SKETCH,
  type TiledObject,
  type TiledProperty,
  toObjectLayers,
  toProperties,
} from './tiled-objects.ts';
import { ALPHABET, SPRITE_ANCHOR, SPRITE_SIDE, Tilesets } from './tiled-tilesets.ts';

export interface TiledOptions {
  /** The tilesets' image, relative to the map. By default `BIOME-tileset.png`. */
  image?: string;
}

export interface TiledLayer {
  id: number;
  name: string;
  type: string;
  data?: number[];
  objects?: TiledObject[];
}

/** The main keys of a map in Tiled's JSON format. */
export interface TiledMap extends Size {
  type: 'map';
  properties: TiledProperty[];
  tilesets: object[];
  layers: TiledLayer[];
}

/** The sketch lies under the art, as some engines draw a layer even if it is hidden. */
const TILE_LAYERS = [SKETCH, ...LAYERS] as const;
type TileLayers = Record<(typeof TILE_LAYERS)[number], number[]>;

/** How Tiled shows each layer of objects. The rectangles of rooms and areas would veil the art, so they start hidden. */
const OBJECT_STYLES = {
  rooms: { visible: false },
  doors: { color: '#2fae5f' },
  enemies: { color: '#d8232f' },
  chests: { color: '#ffd02e' },
  props: { color: '#3fb8c4' },
  areas: { visible: false },
} as const;

function tileLayers({ width, height, placed }: Arrangement, tilesets: Tilesets): TileLayers {
  const layers = {} as TileLayers;
  for (const name of TILE_LAYERS) layers[name] = new Array<number>(width * height).fill(0);
  for (const { room, x, y } of placed) {
    const placeOf = (index: number): number => (y + Math.floor(index / room.width)) * width + x + (index % room.width);
    const chosen = autoTile(room, room.biome, variationOf(room));
    for (const name of LAYERS) {
      chosen[name].forEach((tile, index) => {
        if (tile !== NO_TILE) layers[name][placeOf(index)] = tilesets.gidOfArt(tile);
      });
    }
    [...toSketch(room).join('')].forEach((letter, index) => {
      layers.sketch[placeOf(index)] = tilesets.gidOfLetter(letter);
    });
  }
  return layers;
}

/**
 * The sprites are objects of their own. Tiled measures an object that shows a tile from its lower edge and by the
 * picture's size, so it could not also say which tile a thing is on.
 */
function spriteObjects({ placed }: Arrangement, tilesets: Tilesets, firstId: number): TiledObject[] {
  const objects: TiledObject[] = [];
  for (const [index, origin] of placed.entries()) {
    for (const { name, x, y } of spritesIn(origin.room)) {
      const gid = tilesets.gidOfSprite(name);
      if (gid === undefined) continue;
      objects.push({
        id: firstId + objects.length,
        name: '',
        type: '',
        gid,
        x: (origin.x + x + 0.5) * TILE_SIZE - SPRITE_ANCHOR.x,
        y: (origin.y + y + 0.5) * TILE_SIZE - SPRITE_ANCHOR.y + SPRITE_SIDE,
        width: SPRITE_SIDE,
        height: SPRITE_SIDE,
        rotation: 0,
        visible: true,
        properties: toProperties({ room: index }),
      });
    }
  }
  return objects;
}

/** A map in Tiled's JSON format, as plain data. A floor is one map, with its rooms laid out by cell. */
export function toTiled(layout: Layout, options: TiledOptions = {}): TiledMap {
  requireLayout('layout', layout, 'room', 'floor');
  const { seed, biome } = layout;
  const { image = `${biome}-tileset.png` } = checkKeys('options', options, ['image']);
  if (typeof image !== 'string' || image === '') throw new InputError('image', `must name a file, not ${quote(image)}`);
  const tilesets = new Tilesets(biome);
  const arrangement = arrange(layout);
  const { width, height } = arrangement;
  const tiles = tileLayers(arrangement, tilesets);
  const objects = toObjectLayers(arrangement.placed);
  const things = Object.values(objects).flat().length;
  const sprites = spriteObjects(arrangement, tilesets, things + 1);
  const checksums: Record<string, number | undefined> = {
    sketch: checksumOf(tiles.sketch.map((gid) => ALPHABET[gid - 1]?.charCodeAt(0) ?? 0)),
    walls: checksumOf(tiles.walls.map(Math.sign)),
  };
  const layers = [
    ...TILE_LAYERS.map((name) => ({
      name,
      type: 'tilelayer',
      width,
      height,
      data: tiles[name],
      ...(checksums[name] !== undefined && { properties: toProperties({ [CHECKSUM]: checksums[name] }) }),
    })),
    ...OBJECT_LAYERS.map((name) => ({
      name,
      type: 'objectgroup',
      draworder: 'topdown',
      ...OBJECT_STYLES[name],
      objects: objects[name],
    })),
    { name: 'sprites', type: 'objectgroup', draworder: 'index', locked: true, objects: sprites },
  ].map((layer, index) => ({ id: index + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer }));
  const map = {
    type: 'map' as const,
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: TILE_SIZE,
    tileheight: TILE_SIZE,
    nextlayerid: layers.length + 1,
    nextobjectid: things + sprites.length + 1,
    properties: toProperties({ seed, biome, ...(isFloor(layout) && { depth: layout.depth }) }),
    tilesets: tilesets.toJson(image),
    layers,
  };
  return map;
}
