import type Phaser from 'phaser';
import { autoTile, type LayerName, type Scene, TILING_REACH } from '../../art/auto-tile.ts';
import { TILE_SIZE } from '../../art/pixel-art-atlas.ts';
import { type Point, type Rect, Tile } from '../../core/grid.ts';
import { Viewport } from '../viewport.ts';
import { Depth } from '../views/depths.ts';
import { Painter } from '../views/painter.ts';
import { TileView } from '../views/tile-view.ts';
import type { Decor, Piece } from './dressing.ts';
import { HeldPicture } from './held-picture.ts';
import { PASSAGE, withPassages } from './passages.ts';
import { BLOCK, paintBedrock } from './scenery.ts';

/** The side, in tiles, of the square that one dug tile can change. */
const PATCH = 2 * TILING_REACH + 1;

/** What each of the map's layers shows on a floor and on a wall. The bedrock beneath gives a wall its rock. */
const SHARED_LAYERS: readonly { floor: LayerName; wall: LayerName }[] = [
  { floor: 'ground', wall: 'detail' },
  { floor: 'detail', wall: 'walls' },
  { floor: 'shade', wall: 'decor' },
];

/** A texture, and the part of the room that it holds. */
interface Sheet {
  texture: Phaser.Textures.DynamicTexture;
  viewport: Viewport;
  painter: Painter;
}

/**
 * All that never moves: the bedrock, the tilemap and the furniture. They are drawn into one texture a little larger
 * than the view, and again only when the view leaves it, which saves a thousand quads a frame. A dug tile is mended
 * with a small patch.
 */
export class Backdrop {
  readonly #picture: HeldPicture;
  readonly #whole: Sheet;
  readonly #patch: Sheet;
  readonly #tiles: TileView;
  #scene = withPassages({ width: 0, height: 0, tiles: [] });
  #decor: Decor = { biome: 'cellars', variation: 0 };
  #pieces: readonly Piece[] = [];

  constructor(scene: Phaser.Scene) {
    const sheetOf = (texture: Sheet['texture'], viewport: Viewport): Sheet => ({
      texture,
      viewport,
      painter: new Painter(scene, viewport, { offstage: true }),
    });
    const side = PATCH * TILE_SIZE;
    const patch = scene.textures.addDynamicTexture(`patch/${scene.scene.key}`, side, side) as Sheet['texture'];
    this.#picture = new HeldPicture(scene, { name: 'backdrop', depth: Depth.backdrop, margin: BLOCK * TILE_SIZE });
    this.#whole = sheetOf(this.#picture.texture, this.#picture.viewport);
    this.#patch = sheetOf(patch, Object.assign(new Viewport(), { width: side, height: side }));
    this.#tiles = new TileView(scene, { layers: SHARED_LAYERS.length, margin: PASSAGE });
  }

  show(room: Scene, decor: Decor, pieces: readonly Piece[]): void {
    this.#scene = withPassages(room);
    this.#decor = decor;
    this.#pieces = pieces;
    const { width, height } = this.#scene;
    this.#tiles.clear(this.#scene);
    this.#retile({ x: 0, y: 0, width, height });
    this.#picture.isStale = true;
  }

  /** One wall of the room has been dug away, and `pieces` are left. */
  dig(tile: Point, pieces: readonly Piece[]): void {
    const [scene, whole, patch] = [this.#scene, this.#whole, this.#patch];
    const [x, y] = [tile.x + PASSAGE, tile.y + PASSAGE];
    scene.tiles[y * scene.width + x] = Tile.Floor;
    scene.rubble.push({ x, y });
    this.#pieces = pieces;
    this.#retile({ x: x - TILING_REACH, y: y - TILING_REACH, width: PATCH, height: PATCH });
    patch.viewport.x = (tile.x - TILING_REACH) * TILE_SIZE;
    patch.viewport.y = (tile.y - TILING_REACH) * TILE_SIZE;
    this.#draw(patch);
    const [left, top] = [patch.viewport.x - whole.viewport.x, patch.viewport.y - whole.viewport.y];
    whole.texture.camera.setScroll(0, 0);
    whole.texture.stamp(patch.texture.key, undefined, left, top, { originX: 0, originY: 0 }).render();
  }

  cover(viewport: Viewport): void {
    this.#picture.follow(viewport);
    if (this.#picture.isStale) this.#draw(this.#whole);
    this.#picture.isStale = false;
  }

  #retile(area: Rect): void {
    const scene = this.#scene;
    const layers = autoTile(scene, this.#decor.biome, this.#decor.variation, area);
    for (const [order, { floor, wall }] of SHARED_LAYERS.entries()) {
      for (let y = area.y, index = 0; y < area.y + area.height; y++) {
        for (let x = area.x; x < area.x + area.width; x++, index++)
          this.#tiles.put(order, x, y, layers[scene.tiles[y * scene.width + x] === Tile.Wall ? wall : floor][index]);
      }
    }
  }

  #draw({ texture, painter, viewport }: Sheet): void {
    texture.camera.setScroll(viewport.x, viewport.y);
    painter.clear();
    paintBedrock({ painter, viewport, decor: this.#decor });
    texture.draw([...painter.painted, ...this.#tiles.layers]).render();
    painter.clear();
    for (const { name, at, roll, inlay } of this.#pieces)
      painter.paint(name, at, { depth: Depth.backdrop, frame: roll, alpha: inlay?.alpha });
    texture.draw(painter.painted).render();
  }
}
