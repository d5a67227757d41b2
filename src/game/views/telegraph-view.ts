import type Phaser from 'phaser';
import { TRAPS } from '../../content/traps.ts';
import type { Point } from '../../core/grid.ts';
import { SIDES } from '../../core/sides.ts';
import { ahead, centreOf, fan, sideways, type Vector } from '../../core/vector.ts';
import type { Telegraph, TelegraphLook } from '../../rules/entities.ts';
import type { GameEvent } from '../../rules/events.ts';
import { circle, type Lane, type Shape } from '../../rules/shapes.ts';
import { Colour } from './colours.ts';
import { Depth } from './depths.ts';
import type { Frame } from './frame.ts';
import { traceLine, traceShape } from './tracing.ts';

const INKS: Readonly<Record<TelegraphLook, { fill: number; edge: number }>> = {
  strike: { fill: 0xf0283c, edge: Colour.alarm },
  quake: { fill: 0xe5622f, edge: Colour.amber },
  aim: { fill: 0xf0283c, edge: Colour.alarm },
  blast: { fill: 0xff4a20, edge: Colour.gold },
  summon: { fill: 0xc060e0, edge: 0xe9b8ff },
};

/** From this share of the wait, the edge turns white: time to dodge. */
const LAST_MOMENT = 0.8;
const AFTERGLOW_SECONDS = 0.25;
/** A trap's ring is this much wider than its harm, in tiles, so that it clears the trap's own art. */
const TRAP_MARGIN = 0.2;
const DASH = 0.25;
const CRACK_STEP = 0.35;

type Line = readonly Point[];

function dashes(lane: Lane, progress: number): Line[] {
  const lines = [];
  for (let along = 0.6 + ((3 * progress) % 1) * 3 * DASH; along + DASH < lane.length; along += 3 * DASH) {
    lines.push([ahead(lane, lane.direction, along), ahead(lane, lane.direction, along + 1.5 * DASH)]);
  }
  return lines;
}

function arrows(lane: Lane, progress: number): Line[] {
  const across = sideways(lane.direction);
  const size = lane.width / 4;
  const lines = [];
  for (let along = 0.5 + ((2 * progress) % 1); along < lane.length - 0.1; along++) {
    const base = ahead(lane, lane.direction, along - size);
    lines.push([ahead(base, across, -size), ahead(lane, lane.direction, along), ahead(base, across, size)]);
  }
  return lines;
}

function zigzag(from: Point, direction: Vector, { length, width }: { length: number; width: number }): Line {
  const count = Math.max(3, Math.round(length / CRACK_STEP));
  return Array.from({ length: count + 1 }, (_, n) =>
    ahead(ahead(from, direction, (length * n) / count), sideways(direction), n % count && width * (0.5 - (n % 2))),
  );
}

/** The ground splits from the middle to the edge. */
function cracks(shape: Shape): Line[] {
  if (shape.type === 'lane') return [zigzag(shape, shape.direction, { length: shape.length, width: shape.width / 2 })];
  const { direction, degrees } = shape.type === 'arc' ? shape : { direction: { x: 1, y: 0 }, degrees: 360 };
  const count = Math.ceil(degrees / 52);
  return fan(direction, count, degrees / count).map((way) => zigzag(shape, way, { length: shape.radius, width: DASH }));
}

function linesOf(look: TelegraphLook, shape: Shape, progress: number): Line[] {
  if (look === 'quake') return cracks(shape);
  if (shape.type !== 'lane') return emblem(look, shape);
  return (look === 'aim' ? dashes : arrows)(shape, progress);
}

function emblem(look: TelegraphLook, centre: Point): Line[] {
  const [north, west, east, south] = SIDES.map(({ dx, dy }) => ahead(centre, { x: dx, y: dy }, DASH));
  if (look === 'summon') return [[north, east, south, west, north]];
  return look === 'blast'
    ? [
        [north, south],
        [west, east],
      ]
    : [];
}

/**
 * Marks where harm is about to fall. The outline is the true area, and it fills as the time runs out.
 * Each look has a shape of its own too: arrows for a charge, dashes for a shot, a cross for a blast, a diamond for a summons,
 * and cracks for a quake, which is the only one that reaches a burrow.
 */
export class TelegraphView {
  readonly #pen: Phaser.GameObjects.Graphics;
  /** Areas that have just been hit. They linger a moment, to show what did the harm. */
  #blows: { shape: Shape; time: number }[] = [];

  constructor(scene: Phaser.Scene) {
    this.#pen = scene.add.graphics().setDepth(Depth.telegraphs);
  }

  hear(event: GameEvent, time: number): void {
    if (event.type === 'blast') this.#blows.push({ shape: circle(event, event.radius), time });
    if (event.type === 'strike' && event.shape && (event.move === 'swipe' || event.move === 'blink'))
      this.#blows.push({ shape: event.shape, time });
    if (event.type === 'roomEntered') this.#blows = [];
  }

  draw({ run, room, stage }: Frame): void {
    this.#pen.clear();
    this.#blows = this.#blows.filter(({ time }) => stage.time - time < AFTERGLOW_SECONDS);
    for (const { shape, time } of this.#blows) {
      const left = 1 - (stage.time - time) / AFTERGLOW_SECONDS;
      traceShape(this.#pen, shape)
        .fillStyle(Colour.chalk, 0.35 * left)
        .fillPath();
    }
    for (const telegraph of run.telegraphs) this.#drawTelegraph(telegraph);
    for (const trap of room.traps) {
      if (trap.state !== 'warn' || stage.visibilityAt(trap) === 0) continue;
      const { radius, warn } = TRAPS[trap.kind];
      const shape = circle(centreOf(trap), radius + TRAP_MARGIN);
      this.#drawTelegraph({ look: 'strike', shape, age: warn - trap.timer, duration: warn });
    }
  }

  #drawTelegraph({ look, shape, age, duration }: Pick<Telegraph, 'look' | 'shape' | 'age' | 'duration'>): void {
    const progress = Math.max(0, Math.min(age / duration, 1));
    const { fill, edge } = INKS[look];
    const bright = progress < LAST_MOMENT ? edge : Colour.chalk;
    const pen = this.#pen;
    const isAim = look === 'aim' && shape.type === 'lane';
    const lines = linesOf(look, shape, progress);
    if (!isAim) {
      traceShape(pen, shape).fillStyle(Colour.wine, 0.4).fillPath();
      traceShape(pen, shape, progress).fillStyle(fill, 0.5).fillPath();
    }
    // A dark casing lets a line read on any floor, in any light.
    pen.lineStyle(isAim ? 4 : 3, Colour.ink, 0.6);
    if (isAim || look === 'quake') for (const line of lines) traceLine(pen, line).strokePath();
    if (!isAim) traceShape(pen, shape).strokePath();
    pen.lineStyle(isAim ? 2 : 1.3, bright);
    if (!isAim) traceShape(pen, shape).strokePath();
    for (const line of lines) traceLine(pen, line).strokePath();
  }
}
