import type { Point, Size } from '../core/grid.ts';

export interface Shelves {
  /** The top left corner of each box, in the order given. */
  places: Point[];
  height: number;
}

/** Lays boxes left to right, `gap` apart and from the edges, and starts a new shelf when one is full. */
export function shelve(boxes: readonly Size[], width: number, gap: number): Shelves {
  let next = { x: gap, y: gap };
  let height = gap;
  const places = boxes.map((box) => {
    const place = next.x + box.width + gap > width ? { x: gap, y: height } : next;
    next = { x: place.x + box.width + gap, y: place.y };
    height = Math.max(height, place.y + box.height + gap);
    return place;
  });
  return { places, height };
}
