import Phaser from 'phaser';
import { autoTile } from '../../art/auto-tile.ts';
import { TILE_SIZE } from '../../art/pixel-art-atlas.ts';
import { Viewport } from '../viewport.ts';
import { Depth } from '../views/depths.ts';
import { Painter } from '../views/painter.ts';
import { TileView } from '../views/tile-view.ts';
import type { Decor, DressedRoom, Piece } from './dressing.ts';
import { withPassages } from './passages.ts';
import { BLOCK, paintBedrock } from './scenery.ts';

const STRIDE = BLOCK * TILE_SIZE;

/**
 * All that never moves: the bedrock, the tilemap and the furniture. They are drawn into one texture a little larger
 * than the view, and again only when the view leaves it, which saves a thousand quads a frame.
 */
export class Backdrop {
  /** The part of the room that the texture holds. */
  readonly #held = new Viewport();
  readonly #texture: Phaser.Textures.DynamicTexture;
  readonly #image: Phaser.GameObjects.Image;
  readonly #painter: Painter;
  readonly #tiles: TileView;
  #pieces: readonly Piece[] = [];
  #isStale = true;

  constructor(scene: Phaser.Scene) {
    this.#texture = scene.textures.addDynamicTexture(`backdrop/${scene.scene.key}`) as Phaser.Textures.DynamicTexture;
    this.#image = scene.add.image(0, 0, this.#texture).setOrigin(0).setDepth(Depth.backdrop);
    this.#painter = new Painter(scene, this.#held, { offstage: true });
    this.#tiles = new TileView(scene);
    scene.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.#isStale = true;
    });
  }

  show(room: DressedRoom, { biome, variation }: Decor, pieces: readonly Piece[]): void {
    const scene = withPassages(room);
    this.#tiles.show(scene, autoTile(scene, biome, variation));
    this.#pieces = pieces;
    this.#isStale = true;
  }

  cover(viewport: Viewport, decor: Decor): void {
    const held = this.#held;
    const [width, height] = [viewport.width + 2 * STRIDE, viewport.height + 2 * STRIDE];
    const isResized = width !== held.width || height !== held.height;
    const hasLeft = Math.max(Math.abs(viewport.x - STRIDE - held.x), Math.abs(viewport.y - STRIDE - held.y)) > STRIDE;
    if (!isResized && !hasLeft && !this.#isStale) return;
    Object.assign(held, { x: viewport.x - STRIDE, y: viewport.y - STRIDE, width, height });
    if (isResized) {
      this.#texture.setSize(width, height);
      this.#image.setSizeToFrame();
    }
    this.#image.setPosition(held.x, held.y);
    this.#redraw(decor);
    this.#isStale = false;
  }

  #redraw(decor: Decor): void {
    const [texture, painter, viewport] = [this.#texture, this.#painter, this.#held];
    texture.camera.setScroll(viewport.x, viewport.y);
    painter.clear();
    paintBedrock({ painter, viewport, decor });
    texture.draw([...painter.painted, ...this.#tiles.layers]).render();
    painter.clear();
    for (const { name, at, roll, inlay } of this.#pieces)
      painter.paint(name, at, { depth: Depth.backdrop, frame: roll, alpha: inlay?.alpha });
    texture.draw(painter.painted).render();
  }
}
