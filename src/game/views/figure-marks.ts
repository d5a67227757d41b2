import { STATUSES } from '../../content/statuses.ts';
import type { Point } from '../../core/grid.ts';
import { SIDES } from '../../core/sides.ts';
import type { Actor } from '../../rules/entities.ts';
import { Depth } from './depths.ts';
import type { Painter, Style } from './painter.ts';

export interface Figure {
  name: string;
  at: Point;
  style: Style;
}

const DIGIT_WIDTH = 5;

export function paintShadow(painter: Painter, at: Point, { large = false, alpha = 1 } = {}): void {
  painter.paint(large ? 'fx/shadow-large' : 'fx/shadow', at, { depth: Depth.shadows, alpha: 0.5 * alpha, lift: -1 });
}

/** A line of one pixel round a figure. */
export function paintOutline(painter: Painter, { name, at, style }: Figure, tint: number): void {
  const { depth, shift = 0, lift = 0 } = style;
  for (const { dx, dy } of SIDES) {
    painter.paint(name, at, {
      ...style,
      depth: depth - 0.001,
      shift: shift + dx,
      lift: lift + dy,
      silhouette: true,
      tint,
    });
  }
}

/** A whole number, centred on a position. */
export function paintNumber(painter: Painter, { value, at }: { value: number; at: Point }, style: Style): void {
  const digits = String(Math.round(value));
  const width = DIGIT_WIDTH * (style.scale ?? 1);
  for (let place = 0; place < digits.length; place++) {
    const shift = (style.shift ?? 0) + (place - (digits.length - 1) / 2) * width;
    painter.paint('fx/digit', at, { ...style, frame: Number(digits[place]), shift });
  }
}

export function tintOf({ statuses }: Actor): number | undefined {
  return statuses.map(({ kind }) => STATUSES[kind].tint).find(Boolean);
}

export function paintStatuses(painter: Painter, { statuses }: Actor, { at, style }: Omit<Figure, 'name'>): void {
  for (const { kind } of statuses) {
    painter.paint(STATUSES[kind].sprite, at, { ...style, depth: style.depth + 0.002, lift: 6 });
  }
}
