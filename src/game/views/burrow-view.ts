import type Phaser from 'phaser';
import { HEROES } from '../../content/heroes.ts';
import { isGasping } from '../../ui/gauges.ts';
import { toPixel } from '../viewport.ts';
import { Colour } from './colours.ts';
import { Depth } from './depths.ts';
import type { Frame } from './frame.ts';
import { traceRim } from './tracing.ts';

/** Steps in which the ring opens. */
const OPENING = 6;
const TOP = -Math.PI / 2;

/** A ring round the mound, as wide as the eruption will reach. Its bold part is the breath that is left. */
export class BurrowView {
  readonly #pen: Phaser.GameObjects.Graphics;

  constructor(scene: Phaser.Scene) {
    this.#pen = scene.add.graphics().setDepth(Depth.reach);
  }

  draw({ run: { hero }, placeOf }: Frame): void {
    const pen = this.#pen.clear();
    if (hero.pose !== 'dig') return;
    const { burrow, eruption } = HEROES[hero.kind];
    const { x, y } = placeOf(hero);
    const radius = toPixel(eruption.radius * Math.min(1, (burrow.breath - hero.breath + 1) / OPENING));
    const trace = (share: number): Phaser.GameObjects.Graphics =>
      traceRim(pen.beginPath(), { x: toPixel(x), y: toPixel(y), radius }, TOP - 2 * Math.PI * share, TOP);
    const left = hero.breath / burrow.breath;
    const isLast = isGasping(hero);
    const colour = isLast ? Colour.chalk : Colour.water;
    // A path keeps the width that the pen had as it was laid.
    pen.fillStyle(colour, isLast ? 0.2 : 0.1).lineStyle(1, Colour.ice, 0.6);
    trace(1).fillPath().strokePath();
    pen.lineStyle(4, Colour.ink, 0.6);
    trace(left).strokePath();
    pen.lineStyle(2, colour);
    trace(left).strokePath();
  }
}
