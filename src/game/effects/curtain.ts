import type Phaser from 'phaser';
import type { Point } from '../../core/grid.ts';
import { toPixel, type Viewport } from '../viewport.ts';
import { Colour } from '../views/colours.ts';
import { Depth } from '../views/depths.ts';

/** The height of the strips that the opening is cut from, in pixels. Its steps suit the art. */
const STRIP = 4;

/** The way into a room: darkness that opens in a circle round the hero. Play goes on behind it. */
export class Curtain {
  readonly #pen: Phaser.GameObjects.Graphics;
  #seconds = 1;
  #age = 1;

  constructor(scene: Phaser.Scene) {
    this.#pen = scene.add.graphics().setDepth(Depth.curtain);
  }

  open(seconds: number): void {
    this.#seconds = seconds;
    this.#age = 0;
  }

  draw(viewport: Viewport, centre: Point, elapsedSeconds: number): void {
    this.#pen.clear().setVisible(this.#age < this.#seconds);
    if (!this.#pen.visible) return;
    const share = this.#age / this.#seconds;
    this.#age += elapsedSeconds;
    const radius = toPixel(2) + (share * 0.3 + share ** 3 * 0.7) * Math.hypot(viewport.width, viewport.height) * 0.8;
    const [x, y] = [toPixel(centre.x), toPixel(centre.y - 0.5)];
    this.#pen.fillStyle(Colour.black);
    for (let top = viewport.y; top < viewport.y + viewport.height; top += STRIP) {
      const half = Math.round(Math.sqrt(Math.max(0, radius ** 2 - (top + STRIP / 2 - y) ** 2)) / STRIP) * STRIP;
      this.#pen
        .fillRect(x - half - viewport.width, top, viewport.width, STRIP)
        .fillRect(x + half, top, viewport.width, STRIP);
    }
  }
}
