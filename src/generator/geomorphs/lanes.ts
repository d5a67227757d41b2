import { below } from '../../core/random.ts';
import type { Carving } from '../rock.ts';
import type { Band } from './tile.ts';

const SMALLEST_TILE = 5;
/** A room may come out this much under the size asked for. */
const MOST_LOST = 0.12;
/** At full variety, a lane may give up this share of its width to another. */
const MOST_GIVEN = 0.4;

/** The most even cut of a side into tiles of about `size`. */
export function divide(length: number, size: number, pathWidth: number): { count: number; side: number } {
  let count = Math.max(1, Math.min(Math.round(length / size), Math.floor(length / SMALLEST_TILE)));
  while ((length % count) / length > MOST_LOST) count--;
  const side = Math.floor(length / count);
  // A tile of the wrong parity widens its path by one, so give up a cell where that costs little.
  const trim =
    (side - pathWidth) & 1 &&
    side > SMALLEST_TILE &&
    1 - ((side - 1) * count) / length <= MOST_LOST &&
    length - count >= 9;
  return { count, side: trim ? side - 1 : side };
}

/**
 * Cuts one side of a room into the columns or rows of its mosaic. Unequal lanes hide the lattice, and as all the tiles
 * of a lane are equally wide, their paths still meet.
 */
export function cutLanes(length: number, size: number, { params, random }: Carving): Band[] {
  const { count, side } = divide(length, size, params.corridorWidth);
  const spans = new Array<number>(count).fill(side);
  const narrowest = Math.max(SMALLEST_TILE, side * (1 - MOST_GIVEN * params.variety));
  // Cells change hands in pairs, which keeps each path's width.
  for (let deals = Math.round(2 * count * params.variety); deals > 0; deals--) {
    const giver = below(random, count);
    if (spans[giver] - 2 < narrowest) continue;
    spans[giver] -= 2;
    spans[below(random, count)] += 2;
  }
  let end = 0;
  return spans.map((span) => {
    end += span;
    return { offset: end - span, span };
  });
}
