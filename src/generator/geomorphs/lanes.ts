import { below } from '../../core/random.ts';
import type { Carving } from '../rock.ts';
import type { Band } from './tile.ts';

const SMALLEST_TILE = 5;
/** At full variety, a lane may give up this share of its width to another. */
const MOST_GIVEN = 0.4;

/** How many tiles of about `size` a side holds, and how wide each is before what is left over is shared out. */
export function divide(length: number, size: number, pathWidth: number): { count: number; side: number } {
  const count = Math.max(1, Math.min(Math.round(length / size), Math.floor(length / SMALLEST_TILE)));
  const side = Math.floor(length / count);
  // A tile of the wrong parity widens its path by one.
  return { count, side: count > 1 && side > SMALLEST_TILE && (side - pathWidth) & 1 ? side - 1 : side };
}

function lanesOf(spans: readonly number[]): Band[] {
  let end = 0;
  return spans.map((span) => {
    end += span;
    return { offset: end - span, span };
  });
}

/** The columns or rows of a map, whose tiles are all of one size. */
export function equalLanes(length: number, side: number): Band[] {
  return lanesOf(new Array<number>(length / side).fill(side));
}

/**
 * Cuts one side of a room into the columns or rows of its mosaic. Unequal lanes hide the lattice, and as all the tiles
 * of a lane are equally wide, their paths still meet.
 */
export function cutLanes(length: number, size: number, { params, random }: Carving): Band[] {
  const { count, side } = divide(length, size, params.corridorWidth);
  const spans = new Array<number>(count).fill(side);
  // Cells change hands in pairs, which keeps each path's width. Only an odd one that is left over widens a path.
  for (let left = length - count * side, lane = below(random, count); left > 0; left -= 2, lane++)
    spans[lane % count] += Math.min(left, 2);
  const narrowest = Math.max(SMALLEST_TILE, side * (1 - MOST_GIVEN * params.variety));
  for (let deals = Math.round(2 * count * params.variety); deals > 0; deals--) {
    const giver = below(random, count);
    if (spans[giver] - 2 < narrowest) continue;
    spans[giver] -= 2;
    spans[below(random, count)] += 2;
  }
  return lanesOf(spans);
}
