import type { Rect } from '../../core/grid.ts';
import { pick } from '../../core/random.ts';
import { EAST, NORTH, opposite, SOUTH, WEST } from '../../core/sides.ts';
import type { Chamber } from './chamber-kit.ts';
import { advanced, type Face, roomAhead, slid, stretch } from './face.ts';
import type { Warren } from './warren.ts';

export const SMALLEST_CHAMBER = 4;

/** How many strips can be dug on from a face, with the margin kept and the border whole, counted up to `most`. */
function spaceAhead({ rock, hollows, params: { wallMargin } }: Warren, face: Face, most: number): number {
  return Math.min(hollows.solidAhead(face, wallMargin, most + wallMargin) - wallMargin, roomAhead(rock, face));
}

/** Where the chamber would lie behind `front`, as far from the room's middle as it can, which leaves space for the next. */
function findBounds(warren: Warren, front: Face, chamber: Chamber): Rect | null {
  const upright = front.heading.dx === 0;
  const breadth = upright ? chamber.width : chamber.height;
  const depth = upright ? chamber.height : chamber.width;
  // Look both ways from a line down the chamber's whole depth, which counts in each.
  const { x, y } = stretch(front, depth);
  const before = spaceAhead(warren, { x, y, heading: upright ? WEST : NORTH, span: depth }, breadth);
  const after = spaceAhead(warren, { x, y, heading: upright ? EAST : SOUTH, span: depth }, breadth);
  const mouths = chamber.mouths[opposite(front.heading).bit];
  const isInFirstHalf = upright ? 2 * x + front.span < warren.rock.width : 2 * y + front.span < warren.rock.height;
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
  const { large, all, small } = random() < params.roundness ? kit.round : kit.square;
  for (const family of [large, large, all, small]) {
    if (family.length === 0) continue;
    const chamber = pick(random, family);
    const porch = params.wallMargin;
    const depth = face.heading.dx === 0 ? chamber.height : chamber.width;
    const bounds = porch + depth <= space ? findBounds(warren, advanced(face, porch), chamber) : null;
    if (bounds) {
      warren.dig(stretch(face, porch), mole, 'tunnel');
      for (const { x, y, width, height } of chamber.blocks)
        warren.dig({ x: bounds.x + x, y: bounds.y + y, width, height }, mole, 'chamber');
      return { chamber, bounds };
    }
  }
  return null;
}
