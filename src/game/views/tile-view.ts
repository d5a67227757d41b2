import atlas from 'virtual:atlas';
import type Phaser from 'phaser';
import { type LayerName, NO_TILE, type TileLayers } from '../../art/auto-tile.ts';
import { type Size, Tile, type TileGrid } from '../../core/grid.ts';
import { PASSAGE } from '../scenery/passages.ts';
import { ATLAS } from './textures.ts';

/** The largest room of an ordinary floor, with its passages. */
const LEAST_SIZE: Size = { width: 41 + 2 * PASSAGE, height: 25 + 2 * PASSAGE };

/** What each of the map's layers shows on a floor and on a wall. The bedrock beneath gives a wall its rock. */
const SHARED_LAYERS: readonly { floor: LayerName; wall?: LayerName }[] = [
  { floor: 'ground', wall: 'walls' },
  { floor: 'detail', wall: 'decor' },
  { floor: 'shade' },
];

/** One Phaser tilemap, rewritten for each room. It is built again only for a room that it cannot hold. */
export class TileView {
  readonly #scene: Phaser.Scene;
  #map: Phaser.Tilemaps.Tilemap;

  constructor(scene: Phaser.Scene) {
    this.#scene = scene;
    this.#map = this.#build(LEAST_SIZE);
  }

  /** From bottom to top. They are for the backdrop to draw, and the scene does not. */
  get layers(): Phaser.GameObjects.GameObject[] {
    return this.#map.layers.map(({ tilemapLayer }) => tilemapLayer);
  }

  show({ width, height, tiles }: TileGrid, layers: TileLayers): void {
    if (width > this.#map.width || height > this.#map.height) {
      this.#map.destroy();
      this.#map = this.#build({ width: Math.max(width, this.#map.width), height: Math.max(height, this.#map.height) });
    }
    for (const [order, { floor, wall }] of SHARED_LAYERS.entries()) {
      const [onFloor, onWall] = [layers[floor], wall && layers[wall]];
      for (const row of this.#map.layers[order].data) {
        // `putTileAt` would also work out collision faces, which the rules have no use for.
        for (const tile of row) {
          const index = tile.y * width + tile.x;
          const indexes = tiles[index] === Tile.Wall ? onWall : onFloor;
          tile.index = indexes && tile.x < width && tile.y < height ? indexes[index] : NO_TILE;
        }
      }
    }
  }

  #build({ width, height }: Size): Phaser.Tilemaps.Tilemap {
    const { tileSize, margin, spacing } = atlas.tileset;
    const map = this.#scene.make.tilemap({ width, height, tileWidth: tileSize, tileHeight: tileSize });
    map.addTilesetImage(ATLAS, ATLAS, tileSize, tileSize, margin, spacing);
    const corner = -PASSAGE * tileSize;
    for (const { floor } of SHARED_LAYERS)
      map.createBlankLayer(floor, ATLAS, corner, corner)?.setCullPadding(0, 0).removeFromDisplayList();
    return map;
  }
}
