import type { Point, Rect } from './grid.ts';

/** A direction or a velocity. Only arithmetic and square roots are used, which every machine rounds alike. */
export type Vector = Point;

export const STILL: Readonly<Vector> = { x: 0, y: 0 };

export function lengthOf({ x, y }: Vector): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return lengthOf({ x: b.x - a.x, y: b.y - a.y });
}

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y;
}

export function scaled({ x, y }: Vector, factor: number): Vector {
  // Adding zero turns -0 into 0, which is what JSON would make of it.
  return { x: x * factor + 0, y: y * factor + 0 };
}

/** The point `amount` times `direction` away from `from`. */
export function ahead(from: Point, direction: Vector, amount: number): Point {
  return { x: from.x + direction.x * amount, y: from.y + direction.y * amount };
}

/** The same direction with length 1. A vector without length points right. */
export function unit(vector: Vector): Vector {
  const length = lengthOf(vector);
  return length < 1e-9 ? { x: 1, y: 0 } : scaled(vector, 1 / length);
}

export function towards(from: Point, to: Point): Vector {
  return unit({ x: to.x - from.x, y: to.y - from.y });
}

/** A quarter turn clockwise on screen. */
export function sideways({ x, y }: Vector): Vector {
  return { x: 0 - y, y: x };
}

/** Turns clockwise on screen. The sine and cosine come from their series, since browsers round `Math.sin` differently. */
export function turned({ x, y }: Vector, degrees: number): Vector {
  const angle = ((degrees - 360 * Math.round(degrees / 360)) * Math.PI) / 180;
  let cosine = 1;
  let sine = 1;
  for (let term = 18; term > 0; term -= 2) {
    cosine = 1 - (cosine * angle * angle) / (term * (term - 1));
    sine = 1 - (sine * angle * angle) / (term * (term + 1));
  }
  sine *= angle;
  return { x: x * cosine - y * sine + 0, y: x * sine + y * cosine + 0 };
}

/** Turns towards a direction by at most `degrees`, and keeps its length. */
export function veered(vector: Vector, direction: Vector, degrees: number): Vector {
  const bent = turned(vector, dot(sideways(vector), direction) < 0 ? -degrees : degrees);
  const overshoots = dot(sideways(vector), direction) * dot(sideways(bent), direction) < 0;
  return overshoots || dot(bent, direction) < dot(vector, direction) ? scaled(direction, lengthOf(vector)) : bent;
}

/** `count` directions, `gap` degrees apart, centred on `middle`. */
export function fan(middle: Vector, count: number, gap: number): Vector[] {
  return Array.from({ length: count }, (_, index) => turned(middle, (index - (count - 1) / 2) * gap));
}

export function centreOf(tile: Point): Point {
  return { x: Math.floor(tile.x) + 0.5, y: Math.floor(tile.y) + 0.5 };
}

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function nearest<T extends Point>(from: Point, items: readonly T[]): T | undefined {
  let best: T | undefined;
  for (const item of items) if (!best || distance(from, item) < distance(from, best)) best = item;
  return best;
}
