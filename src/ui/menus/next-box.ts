import type { Rect } from '../../core/grid.ts';
import type { Direction } from '../input/bindings.ts';

/** Being out of line counts for more than being far along. */
const SIDEWAYS_COST = 3;

interface Span {
  start: number;
  end: number;
}

/** A box as seen by someone facing `direction`. */
function turned({ x, y, width, height }: Rect, direction: Direction): { along: Span; across: Span } {
  const horizontal = { start: x, end: x + width };
  const vertical = { start: y, end: y + height };
  const [along, across] =
    direction === 'left' || direction === 'right' ? [horizontal, vertical] : [vertical, horizontal];
  const backwards = direction === 'left' || direction === 'up';
  return { along: backwards ? { start: -along.end, end: -along.start } : along, across };
}

/** The index of the box that a step from `from` should reach, or -1 if none lies that way. */
export function nextBox(from: Rect, boxes: readonly Rect[], direction: Direction): number {
  const here = turned(from, direction);
  const costs = boxes.map((box) => {
    const { along, across } = turned(box, direction);
    const ahead = along.start - here.along.end;
    if (ahead < -1) return Infinity;
    const aside = Math.max(0, across.start - here.across.end, here.across.start - across.end);
    return ahead + aside * SIDEWAYS_COST;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
