import type { Rect } from '../../core/grid.ts';
import { pick } from '../../core/random.ts';
import { EAST, NORTH, opposite, SOUTH, WEST } from '../../core/sides.ts';
import type { Chamber } from './chamber-kit.ts';
import { advanced, type Face, slid, stretch } from './face.ts';
import type { Warren } from './warren.ts';

export const SMALLEST_CHAMBER = 4;
const BROADEST_CHAMBER = 12;

/** How many strips can be dug on from a face, with the margin kept and the border whole, counted up to `most`. */
function spaceAhead(warren: Warren, face: Face, most: number): number {
  const { wallMargin } = warren.params;
  return Math.min(warren.hollows.solidAhead(face, wallMargin, most + wallMargin) - wallMargin, warren.roomAhead(face));
}

/** How far a chamber of this depth behind `front` could reach to one side of the face's first tile, which counts too. */
function spaceAside(warren: Warren, front: Face, depth: number, way: -1 | 1): number {
  const { x, y } = stretch(front, depth);
  const heading = front.heading.dx === 0 ? (way < 0 ? WEST : EAST) : way < 0 ? NORTH : SOUTH;
  return spaceAhead(warren, { x, y, heading, span: depth }, BROADEST_CHAMBER);
}

/** Where the chamber would lie behind `front`, as far from the room's middle as it can, which leaves space for the next. */
function findBounds(warren: Warren, front: Face, chamber: Chamber): Rect | null {
  const { rock } = warren;
  const upright = front.heading.dx === 0;
  const breadth = upright ? chamber.width : chamber.height;
  const depth = upright ? chamber.height : chamber.width;
  const before = spaceAside(warren, front, depth, -1);
  const after = spaceAside(warren, front, depth, 1);
  const mouths = chamber.mouths[opposite(front.heading).bit];
  const isInFirstHalf = upright ? 2 * front.x + front.span < rock.width : 2 * front.y + front.span < rock.height;
  for (let n = 0; n < mouths.length; n++) {
    const mouth = mouths[isInFirstHalf ? mouths.length - 1 - n : n];
    if (mouth < before && breadth - mouth <= after) return stretch(slid(front, mouth, breadth), depth);
  }
  return null;
}

/** Digs a short tunnel with a chamber at its end: a large one if it fits in `space`, or else a smaller one. */
export function hollowChamber(
  warren: Warren,
  face: Face,
  { mole, space }: { mole: number; space: number },
): { chamber: Chamber; bounds: Rect } | null {
  const { random, params, kit } = warren;
  const porch = params.wallMargin;
  const front = advanced(face, porch);
  const broadest = spaceAside(warren, front, SMALLEST_CHAMBER, -1) + spaceAside(warren, front, SMALLEST_CHAMBER, 1) - 1;
  if (broadest < SMALLEST_CHAMBER) return null;
  const upright = face.heading.dx === 0;
  for (const choices of random() < params.roundness ? kit.round : kit.square) {
    const chamber = pick(random, choices);
    const { width, height } = chamber;
    if (porch + (upright ? height : width) > space || (upright ? width : height) > broadest) continue;
    const bounds = findBounds(warren, front, chamber);
    if (!bounds) continue;
    warren.dig(stretch(face, porch), mole, 'tunnel');
    for (const { x, y, width, height } of chamber.blocks)
      warren.dig({ x: bounds.x + x, y: bounds.y + y, width, height }, mole, 'chamber');
    return { chamber, bounds };
  }
  return null;
}
