import { autoTile, LAYERS, type LayerName, NO_TILE, variationOf } from '../art/auto-tile.ts';
import { TILE_SIZE, type TileGeometry } from '../art/pixel-art-atlas.ts';
import type { Size } from '../core/grid.ts';
import { type Arrangement, arrange, isFloor, type Layout } from './arrangement.ts';
import { OBJECT_LAYERS, toObjectLayers, toProperties } from './tiled-objects.ts';

/** The image that a map's tiles come from. Its size is in pixels. */
export interface TilesetImage extends TileGeometry, Size {
  /** The file's name, relative to the map. */
  image: string;
  /** The auto-tiler's index of the image's first tile. */
  first: number;
}

/** Tiled counts tiles from 1, as 0 stands for none. */
const FIRST_GID = 1;

/** How Tiled shows each layer of objects. The rectangles of rooms and areas would veil the art, so they start hidden. */
const OBJECT_STYLES = {
  rooms: { visible: false },
  doors: { color: '#2fae5f' },
  enemies: { color: '#d8232f' },
  chests: { color: '#ffd02e' },
  props: { color: '#3fb8c4' },
  areas: { visible: false },
} as const;

function tileLayers({ width, height, placed }: Arrangement, first: number): Record<LayerName, number[]> {
  const layers = {} as Record<LayerName, number[]>;
  for (const name of LAYERS) layers[name] = new Array<number>(width * height).fill(0);
  for (const { room, x, y } of placed) {
    const chosen = autoTile(room, room.biome, variationOf(room));
    for (const name of LAYERS) {
      chosen[name].forEach((tile, index) => {
        const place = (y + Math.floor(index / room.width)) * width + x + (index % room.width);
        if (tile !== NO_TILE) layers[name][place] = FIRST_GID + tile - first;
      });
    }
  }
  return layers;
}

function embeddedTileset(name: string, tileset: TilesetImage): object {
  const { image, width, height, tileSize, margin, spacing, columns, count } = tileset;
  return {
    firstgid: FIRST_GID,
    name,
    image,
    imagewidth: width,
    imageheight: height,
    tilewidth: tileSize,
    tileheight: tileSize,
    margin,
    spacing,
    columns,
    tilecount: count,
  };
}

/** The text of a map in Tiled's JSON format. A floor is one map, with its rooms laid out by cell. */
export function toTiledMap(layout: Layout, tileset: TilesetImage): string {
  const arrangement = arrange(layout);
  const { width, height } = arrangement;
  const tiles = tileLayers(arrangement, tileset.first);
  const objects = toObjectLayers(arrangement.placed);
  const layers = [
    ...LAYERS.map((name) => ({ name, type: 'tilelayer', width, height, data: tiles[name] })),
    ...OBJECT_LAYERS.map((name) => ({
      name,
      type: 'objectgroup',
      draworder: 'topdown',
      ...OBJECT_STYLES[name],
      objects: objects[name],
    })),
  ].map((layer, index) => ({ id: index + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer }));
  const { seed, biome } = layout;
  const map = {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: TILE_SIZE,
    tileheight: TILE_SIZE,
    nextlayerid: layers.length + 1,
    nextobjectid: Object.values(objects).flat().length + 1,
    properties: toProperties({ seed, biome, ...(isFloor(layout) && { depth: layout.depth }) }),
    tilesets: [embeddedTileset(biome, tileset)],
    layers,
  };
  return `${JSON.stringify(map)}\n`;
}
