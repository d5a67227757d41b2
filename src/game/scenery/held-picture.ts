import Phaser from 'phaser';
import { Viewport } from '../viewport.ts';

/** A texture a little larger than the view, for what is dear to draw and seldom changes. It costs one quad a frame. */
export class HeldPicture {
  readonly texture: Phaser.Textures.DynamicTexture;
  /** The part of the room that it holds. */
  readonly viewport = new Viewport();
  /** It must be drawn again. Whoever does so clears this. */
  isStale = true;
  readonly #image: Phaser.GameObjects.Image;
  readonly #margin: number;

  /** `margin` is how far it reaches past each side of the view, in pixels. */
  constructor(scene: Phaser.Scene, { name, depth, margin }: { name: string; depth: number; margin: number }) {
    this.texture = scene.textures.addDynamicTexture(`${name}/${scene.scene.key}`) as Phaser.Textures.DynamicTexture;
    this.#image = scene.add.image(0, 0, this.texture).setOrigin(0).setDepth(depth);
    this.#margin = margin;
    scene.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.isStale = true;
    });
  }

  /** Moves over the view, if that has left it. */
  follow(view: Viewport): void {
    const [held, margin] = [this.viewport, this.#margin];
    const [width, height] = [view.width + 2 * margin, view.height + 2 * margin];
    const isResized = width !== held.width || height !== held.height;
    const hasLeft = Math.max(Math.abs(view.x - margin - held.x), Math.abs(view.y - margin - held.y)) > margin;
    if (!isResized && !hasLeft) return;
    Object.assign(held, { x: view.x - margin, y: view.y - margin, width, height });
    if (isResized) {
      this.texture.setSize(width, height);
      this.#image.setSizeToFrame();
    }
    this.#image.setPosition(held.x, held.y);
    this.isStale = true;
  }
}
