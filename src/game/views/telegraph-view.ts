import type Phaser from 'phaser';
import type { TelegraphLook } from '../../content/looks.ts';
import type { Point } from '../../core/grid.ts';
import { ahead, sideways } from '../../core/vector.ts';
import { TILE_SIZE } from '../../formats/pixel-art-atlas.ts';
import type { Telegraph } from '../../rules/entities.ts';
import type { Lane } from '../../rules/shapes.ts';
import { Colour } from './colours.ts';
import { Depth } from './depths.ts';
import type { Frame } from './frame.ts';
import { outlineOf } from './outline.ts';

const INKS: Readonly<Record<TelegraphLook, { fill: number; edge: number }>> = {
  strike: { fill: 0xe0303a, edge: 0xff7a6b },
  aim: { fill: 0xe0303a, edge: 0xff7a6b },
  blast: { fill: Colour.ember, edge: Colour.amber },
  summon: { fill: Colour.plum, edge: 0xd9a0f0 },
};

/** From this share of the wait, the edge turns white: time to dodge. */
const LAST_MOMENT = 0.8;
const DASH = 0.25;

/**
 * Marks where harm is about to fall. The outline is the true area, and it fills as the time runs out.
 * Each look has a shape of its own too: arrows for a charge, dashes for a shot, a cross for a blast, a diamond for a summons.
 */
export class TelegraphView {
  readonly #pen: Phaser.GameObjects.Graphics;

  constructor(scene: Phaser.Scene) {
    this.#pen = scene.add.graphics().setDepth(Depth.telegraphs);
  }

  draw({ run }: Frame): void {
    this.#pen.clear();
    for (const telegraph of run.telegraphs) this.#drawTelegraph(telegraph);
  }

  #drawTelegraph({ look, shape, age, duration }: Telegraph): void {
    const progress = Math.min(1, age / duration);
    const { fill, edge } = INKS[look];
    this.#pen.lineStyle(1, progress < LAST_MOMENT ? edge : Colour.chalk, 0.55 + 0.45 * progress);
    if (look === 'aim' && shape.type === 'lane') {
      this.#dashes(shape, progress);
      return;
    }
    const outline = outlineOf(shape);
    this.#fill(outline, fill, 0.16);
    this.#fill(outlineOf(shape, progress), fill, 0.34);
    this.#stroke([...outline, outline[0]]);
    if (shape.type === 'lane') this.#arrows(shape);
    else if (look === 'blast' || look === 'summon') this.#emblem(look, shape);
  }

  #dashes(lane: Lane, progress: number): void {
    for (let along = 0.5 + ((4 * progress) % 1) * 2 * DASH; along + DASH < lane.length; along += 2 * DASH) {
      this.#stroke([ahead(lane, lane.direction, along), ahead(lane, lane.direction, along + DASH)]);
    }
  }

  #arrows(lane: Lane): void {
    const across = sideways(lane.direction);
    const size = lane.width / 4;
    for (let along = 1; along < lane.length - 0.1; along++) {
      const base = ahead(lane, lane.direction, along - size);
      this.#stroke([ahead(base, across, -size), ahead(lane, lane.direction, along), ahead(base, across, size)]);
    }
  }

  #emblem(look: 'blast' | 'summon', { x, y }: Point): void {
    const [north, east] = [
      { x, y: y - DASH },
      { x: x + DASH, y },
    ];
    const [south, west] = [
      { x, y: y + DASH },
      { x: x - DASH, y },
    ];
    const strokes =
      look === 'blast'
        ? [
            [north, south],
            [west, east],
          ]
        : [[north, east, south, west, north]];
    for (const stroke of strokes) this.#stroke(stroke);
  }

  #fill(corners: readonly Point[], colour: number, alpha: number): void {
    this.#trace(corners).fillStyle(colour, alpha).fillPath();
  }

  #stroke(points: readonly Point[]): void {
    this.#trace(points).strokePath();
  }

  #trace(points: readonly Point[]): Phaser.GameObjects.Graphics {
    this.#pen.beginPath();
    for (const { x, y } of points) this.#pen.lineTo(x * TILE_SIZE, y * TILE_SIZE);
    return this.#pen;
  }
}
