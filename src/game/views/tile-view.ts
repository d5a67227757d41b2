import atlas from 'virtual:atlas';
import type Phaser from 'phaser';
import type { Size } from '../../core/grid.ts';
import { LAYERS, NO_TILE, type TileLayers } from '../../formats/auto-tile.ts';
import { Depth } from './depths.ts';
import { ATLAS } from './textures.ts';

/** The largest room of an ordinary floor. */
const LEAST_SIZE: Size = { width: 41, height: 25 };

/** One Phaser tilemap, rewritten for each room. It is built again only for a room that it cannot hold. */
export class TileView {
  readonly #scene: Phaser.Scene;
  #map: Phaser.Tilemaps.Tilemap;

  constructor(scene: Phaser.Scene) {
    this.#scene = scene;
    this.#map = this.#build(LEAST_SIZE);
  }

  show({ width, height }: Size, layers: TileLayers): void {
    if (width > this.#map.width || height > this.#map.height) {
      this.#map.destroy();
      this.#map = this.#build({ width: Math.max(width, this.#map.width), height: Math.max(height, this.#map.height) });
    }
    for (const [order, name] of LAYERS.entries()) {
      const indexes = layers[name];
      for (const row of this.#map.layers[order].data) {
        // `putTileAt` would also work out collision faces, which the rules have no use for.
        for (const tile of row)
          tile.index = tile.x < width && tile.y < height ? indexes[tile.y * width + tile.x] : NO_TILE;
      }
    }
  }

  #build({ width, height }: Size): Phaser.Tilemaps.Tilemap {
    const { tileSize, margin, spacing } = atlas.tileset;
    const map = this.#scene.make.tilemap({ width, height, tileWidth: tileSize, tileHeight: tileSize });
    map.addTilesetImage(ATLAS, ATLAS, tileSize, tileSize, margin, spacing);
    for (const name of LAYERS) map.createBlankLayer(name, ATLAS)?.setDepth(Depth.tiles).setCullPadding(0, 0);
    return map;
  }
}
