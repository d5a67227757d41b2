import type { Point, Rect, Size } from '../../core/grid.ts';
import type { Side } from '../../core/sides.ts';

/**
 * A rock face: the strip of tiles that would be dug next. (x, y) is its top or left end.
 *
 *     ######      flank
 *     ..F###      F is a face of span 2, heading east
 *     ..F###
 *     ######      flank
 */
export interface Face extends Point {
  heading: Side;
  span: number;
}

/** The face on one side of a square whose top left tile is `corner`. */
export function faceOf(corner: Point, heading: Side, span: number): Face {
  const { dx, dy } = heading;
  return { x: corner.x + (dx > 0 ? span : dx), y: corner.y + (dy > 0 ? span : dy), heading, span };
}

export function advanced({ x, y, heading, span }: Face, steps: number): Face {
  // A plain product can be -0, which would turn every face and rectangle into slow floating point.
  return { x: x + Math.imul(heading.dx, steps), y: y + Math.imul(heading.dy, steps), heading, span };
}

/** The same face moved left or up by `offset`, and given a new span. */
export function slid({ x, y, heading }: Face, offset: number, span: number): Face {
  return heading.dx === 0 ? { x: x - offset, y, heading, span } : { x, y: y - offset, heading, span };
}

/** The tiles that digging `length` strips would open. */
export function stretch({ x, y, heading, span }: Face, length: number): Rect {
  return heading.dx === 0
    ? { x, y: heading.dy > 0 ? y : y - length + 1, width: span, height: length }
    : { x: heading.dx > 0 ? x : x - length + 1, y, width: length, height: span };
}

/** How many strips can be dug before the room's border. */
export function roomAhead(size: Size, { x, y, heading }: Face): number {
  if (heading.dx === 0) return heading.dy > 0 ? size.height - 1 - y : y;
  return heading.dx > 0 ? size.width - 1 - x : x;
}
