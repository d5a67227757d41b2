import type { Point } from '../core/grid.ts';
import { ahead, distance, dot, towards, turned, type Vector } from '../core/vector.ts';

export interface Circle extends Point {
  type: 'circle';
  radius: number;
}

/** A strip that starts at its point and runs along `direction`. */
export interface Lane extends Point {
  type: 'lane';
  direction: Vector;
  length: number;
  width: number;
}

/** A slice of a circle, `degrees` wide in all and centred on `direction`. */
export interface Arc extends Point {
  type: 'arc';
  direction: Vector;
  radius: number;
  degrees: number;
}

export type Shape = Circle | Lane | Arc;

export interface Body extends Point {
  radius: number;
}

export function circle({ x, y }: Point, radius: number): Circle {
  return { type: 'circle', x, y, radius };
}

export function lane({ x, y }: Point, direction: Vector, size: { length: number; width: number }): Lane {
  return { type: 'lane', x, y, direction, ...size };
}

export function arc({ x, y }: Point, direction: Vector, size: { radius: number; degrees: number }): Arc {
  return { type: 'arc', x, y, direction, radius: size.radius, degrees: size.degrees };
}

export function touches(shape: Shape, body: Body): boolean {
  if (shape.type === 'lane') {
    const along = dot({ x: body.x - shape.x, y: body.y - shape.y }, shape.direction);
    if (along < -body.radius || along > shape.length + body.radius) return false;
    return distance(ahead(shape, shape.direction, along), body) <= shape.width / 2 + body.radius;
  }
  const gap = distance(shape, body);
  if (gap > shape.radius + body.radius) return false;
  if (shape.type === 'circle' || gap <= body.radius) return true;
  return dot(towards(shape, body), shape.direction) >= turned({ x: 1, y: 0 }, shape.degrees / 2).x;
}
