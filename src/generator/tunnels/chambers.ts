import type { Rect } from '../../core/grid.ts';
import { pick } from '../../core/random.ts';
import { opposite } from '../../core/sides.ts';
import type { Chamber } from './chamber-kit.ts';
import { advanced, type Face, slid, stretch } from './face.ts';
import type { Warren } from './warren.ts';

export const SMALLEST_CHAMBER = 4;

/** Where the chamber would lie behind `front`, as far from the room's middle as it can, which leaves space for the next. */
function findBounds({ rock, hollows, params }: Warren, front: Face, chamber: Chamber): Rect | null {
  const margin = params.wallMargin;
  const upright = front.heading.dx === 0;
  const mouths = chamber.mouths[opposite(front.heading).bit];
  const isInFirstHalf = upright ? 2 * front.x + front.span < rock.width : 2 * front.y + front.span < rock.height;
  for (let n = 0; n < mouths.length; n++) {
    const mouth = mouths[isInFirstHalf ? mouths.length - 1 - n : n];
    const bounds = stretch(
      slid(front, mouth, upright ? chamber.width : chamber.height),
      upright ? chamber.height : chamber.width,
    );
    const { x, y, width, height } = bounds;
    if (
      rock.holds(bounds) &&
      hollows.isSolid({ x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin })
    )
      return bounds;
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
