import atlas from 'virtual:atlas';
import type Phaser from 'phaser';
import { type Size, Tile, type TileGrid } from '../../core/grid.ts';
import { LAYERS, type LayerName, NO_TILE, type TileLayers } from '../../formats/auto-tile.ts';
import { PASSAGE } from '../scenery/passages.ts';
import { Depth } from './depths.ts';
import { ATLAS } from './textures.ts';

/** The largest room of an ordinary floor, with its passages. */
const LEAST_SIZE: Size = { width: 41 + 2 * PASSAGE, height: 25 + 2 * PASSAGE };

/** On a wall these layers hold the rock and its gloom. The bedrock beneath the map and the light do that instead. */
const FLOOR_LAYERS: readonly LayerName[] = ['ground', 'detail', 'shade'];

/** One Phaser tilemap, rewritten for each room. It is built again only for a room that it cannot hold. */
export class TileView {
  readonly #scene: Phaser.Scene;
  #map: Phaser.Tilemaps.Tilemap;

  constructor(scene: Phaser.Scene) {
    this.#scene = scene;
    this.#map = this.#build(LEAST_SIZE);
  }

  show({ width, height, tiles }: TileGrid, layers: TileLayers): void {
    if (width > this.#map.width || height > this.#map.height) {
      this.#map.destroy();
      this.#map = this.#build({ width: Math.max(width, this.#map.width), height: Math.max(height, this.#map.height) });
    }
    for (const [order, name] of LAYERS.entries()) {
      const indexes = layers[name];
      const isOfFloor = FLOOR_LAYERS.includes(name);
      for (const row of this.#map.layers[order].data) {
        // `putTileAt` would also work out collision faces, which the rules have no use for.
        for (const tile of row) {
          const index = tile.y * width + tile.x;
          const shows = tile.x < width && tile.y < height && !(isOfFloor && tiles[index] === Tile.Wall);
          tile.index = shows ? indexes[index] : NO_TILE;
        }
      }
    }
  }

  #build({ width, height }: Size): Phaser.Tilemaps.Tilemap {
    const { tileSize, margin, spacing } = atlas.tileset;
    const map = this.#scene.make.tilemap({ width, height, tileWidth: tileSize, tileHeight: tileSize });
    map.addTilesetImage(ATLAS, ATLAS, tileSize, tileSize, margin, spacing);
    for (const name of LAYERS) {
      const depth = name === 'ground' || name === 'detail' ? Depth.ground : Depth.walls;
      map
        .createBlankLayer(name, ATLAS, -PASSAGE * tileSize, -PASSAGE * tileSize)
        ?.setDepth(depth)
        .setCullPadding(0, 0);
    }
    return map;
  }
}
