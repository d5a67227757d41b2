import atlas from 'virtual:atlas';
import type Phaser from 'phaser';
import { NO_TILE } from '../../art/auto-tile.ts';
import { cellsOfTiles } from '../../art/auto-tile-set.ts';
import type { Size } from '../../core/grid.ts';
import { PASSAGE } from '../scenery/passages.ts';
import { ATLAS } from './textures.ts';

/** The largest room of an ordinary floor, with its passages. */
const LEAST_SIZE: Size = { width: 41 + 2 * PASSAGE, height: 25 + 2 * PASSAGE };
const CELLS = cellsOfTiles(atlas.groupCells);

interface Options {
  layers: number;
  /** How many tiles it begins above and to the left of the room. */
  margin?: number;
}

/** One Phaser tilemap, rewritten for each room. It is built again only for a room that it cannot hold. */
export class TileView {
  readonly #scene: Phaser.Scene;
  readonly #options: Options;
  #map: Phaser.Tilemaps.Tilemap;

  constructor(scene: Phaser.Scene, options: Options) {
    this.#scene = scene;
    this.#options = options;
    this.#map = this.#build(LEAST_SIZE);
  }

  /** From bottom to top. They are for drawing into a texture, and the scene does not show them. */
  get layers(): Phaser.GameObjects.GameObject[] {
    return this.#map.layers.map(({ tilemapLayer }) => tilemapLayer);
  }

  /** Empties it, and makes it at least this large. */
  clear({ width, height }: Size): void {
    if (width > this.#map.width || height > this.#map.height) {
      this.#map.destroy();
      this.#map = this.#build({ width: Math.max(width, this.#map.width), height: Math.max(height, this.#map.height) });
    }
    for (const { data } of this.#map.layers) for (const row of data) for (const tile of row) tile.index = NO_TILE;
  }

  /** `tile` is one of the auto-tiler's. `putTileAt` would also work out collision faces, which the rules have no use for. */
  put(layer: number, x: number, y: number, tile: number): void {
    this.#map.layers[layer].data[y][x].index = tile === NO_TILE ? NO_TILE : CELLS[tile];
  }

  #build({ width, height }: Size): Phaser.Tilemaps.Tilemap {
    const { tileSize, margin, spacing } = atlas.tileset;
    const { layers } = this.#options;
    const map = this.#scene.make.tilemap({ width, height, tileWidth: tileSize, tileHeight: tileSize });
    map.addTilesetImage(ATLAS, ATLAS, tileSize, tileSize, margin, spacing);
    const corner = -(this.#options.margin ?? 0) * tileSize;
    for (let order = 0; order < layers; order++)
      map.createBlankLayer(String(order), ATLAS, corner, corner)?.setCullPadding(0, 0).removeFromDisplayList();
    return map;
  }
}
