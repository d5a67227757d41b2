import { type Point, type Rect, type Size, Tile } from '../../core/grid.ts';
import type { Side } from '../../core/sides.ts';
import type { Rock } from '../rock.ts';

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
  return { x: x + heading.dx * steps, y: y + heading.dy * steps, heading, span };
}

/** The same face moved sideways (right or down) by `offset`, and given a new span. */
export function slid({ x, y, heading }: Face, offset: number, span: number): Face {
  return heading.dx === 0 ? { x: x + offset, y, heading, span } : { x, y: y + offset, heading, span };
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

/** How many strips ahead are solid, with `flank` tiles to each side. It is `far` if all that many are. */
export function solidAhead(rock: Rock, face: Face, { flank, far }: { flank: number; far: number }): number {
  const { tiles, width, height } = rock;
  const { x, y, heading } = face;
  const upright = heading.dx === 0;
  const start = upright ? x : y;
  const first = Math.max(start - flank, 0);
  const count = Math.min(start + face.span + flank, upright ? width : height) - first;
  const across = upright ? 1 : width;
  const forward = heading.dy * width + heading.dx;
  const strips = Math.min(far, roomAhead(rock, face) + 1);
  let strip = upright ? y * width + first : first * width + x;
  for (let solid = 0; solid < strips; solid++, strip += forward) {
    for (let n = 0, i = strip; n < count; n++, i += across) if (tiles[i] !== Tile.Wall) return solid;
  }
  return far;
}
