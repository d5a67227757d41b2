import type { Point } from '../../core/grid.ts';
import { ahead, sideways } from '../../core/vector.ts';
import type { Shape } from '../../rules/shapes.ts';

const CORNERS_IN_A_CIRCLE = 28;

/** A shape's corners, in order, grown from its origin to a share of its reach. */
export function outlineOf(shape: Shape, share = 1): Point[] {
  if (shape.type === 'lane') {
    const across = sideways(shape.direction);
    const end = ahead(shape, shape.direction, shape.length * share);
    const half = shape.width / 2;
    return [
      ahead(shape, across, -half),
      ahead(end, across, -half),
      ahead(end, across, half),
      ahead(shape, across, half),
    ];
  }
  const isSlice = shape.type === 'arc' && shape.degrees < 360;
  const turns = isSlice ? shape.degrees / 360 : 1;
  const first = isSlice ? Math.atan2(shape.direction.y, shape.direction.x) - turns * Math.PI : 0;
  const sides = Math.ceil(CORNERS_IN_A_CIRCLE * turns);
  const rim = Array.from({ length: isSlice ? sides + 1 : sides }, (_, corner) => {
    const angle = first + (2 * Math.PI * turns * corner) / sides;
    return ahead(shape, { x: Math.cos(angle), y: Math.sin(angle) }, shape.radius * share);
  });
  return isSlice ? [{ x: shape.x, y: shape.y }, ...rim] : rim;
}
