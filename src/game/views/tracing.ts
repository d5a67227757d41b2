import type Phaser from 'phaser';
import { TILE_SIZE } from '../../art/pixel-art-atlas.ts';
import type { Point } from '../../core/grid.ts';
import { ahead, sideways } from '../../core/vector.ts';
import type { Body, Shape } from '../../rules/shapes.ts';

type Pen = Phaser.GameObjects.Graphics;

/** Lays a path through points given in tiles, ready to fill or stroke. */
export function traceLine(pen: Pen, points: readonly Point[]): Pen {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x * TILE_SIZE, y * TILE_SIZE);
  return pen;
}

/** A rim strays from its circle by at most this many pixels. */
const SAG = 0.3;

/** Adds part of a circle, given in pixels and radians, to the path. Phaser's own `arc` takes 100 points at any size. */
export function traceRim(pen: Pen, { x, y, radius }: Body, from: number, to: number): Pen {
  const sides = Math.max(3, Math.ceil((to - from) * Math.sqrt(radius / (8 * SAG))));
  for (let side = 0; side <= sides; side++) {
    const angle = from + ((to - from) * side) / sides;
    pen.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  return pen;
}

/** Lays a path round a shape, grown from its origin to a share of its reach. */
export function traceShape(pen: Pen, shape: Shape, share = 1): Pen {
  if (shape.type === 'lane') {
    const across = sideways(shape.direction);
    const end = ahead(shape, shape.direction, shape.length * share);
    const half = shape.width / 2;
    const corners = [
      ahead(shape, across, -half),
      ahead(end, across, -half),
      ahead(end, across, half),
      ahead(shape, across, half),
    ];
    return traceLine(pen, corners).closePath();
  }
  const [x, y, radius] = [shape.x * TILE_SIZE, shape.y * TILE_SIZE, shape.radius * share * TILE_SIZE];
  if (shape.type === 'circle' || shape.degrees >= 360)
    return traceRim(pen.beginPath(), { x, y, radius }, 0, 2 * Math.PI);
  const middle = Math.atan2(shape.direction.y, shape.direction.x);
  const half = (shape.degrees * Math.PI) / 360;
  return traceRim(pen.beginPath().moveTo(x, y), { x, y, radius }, middle - half, middle + half).closePath();
}
