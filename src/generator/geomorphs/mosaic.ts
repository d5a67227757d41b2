import type { Size } from '../../core/grid.ts';
import { below, type Random, takeAny } from '../../core/random.ts';
import { EAST, opposite, SIDES, type Side, SOUTH } from '../../core/sides.ts';

/** At `loops` = 1, the share of the edges left over from the spanning tree that are opened too. */
const MOST_EXTRA_EDGES = 0.8;
const FEWEST_TO_TRIM = 6;
const TRIM_CHANCE = 0.5;

/** The place beside `place` in a grid of tiles, or -1 at the edge. */
function beside({ width, height }: Size, place: number, { dx, dy }: Side): number {
  const x = (place % width) + dx;
  const next = place + dy * width + dx;
  return x < 0 || x >= width || next < 0 || next >= width * height ? -1 : next;
}

/** A mask for each place in a grid of tiles, such that facing edges agree and every tile can be reached. */
export function planMosaic(grid: Size, loops: number, random: Random): number[] {
  const masks = new Array<number>(grid.width * grid.height).fill(0);
  const join = (place: number, side: Side): number => {
    const next = beside(grid, place, side);
    masks[place] |= side.bit;
    masks[next] |= opposite(side).bit;
    return next;
  };

  // Depth first, like the moles, for routes that wind.
  const trail = [below(random, masks.length)];
  while (trail.length > 0) {
    const place = trail[trail.length - 1];
    const ways = SIDES.filter((side) => {
      const next = beside(grid, place, side);
      return next >= 0 && masks[next] === 0;
    });
    if (ways.length === 0) trail.pop();
    else trail.push(join(place, takeAny(random, ways)));
  }

  const shut: { place: number; side: Side }[] = [];
  masks.forEach((mask, place) => {
    for (const side of [EAST, SOUTH])
      if (!(mask & side.bit) && beside(grid, place, side) >= 0) shut.push({ place, side });
  });
  for (let extra = Math.round(shut.length * loops * MOST_EXTRA_EDGES); extra > 0; extra--) {
    const { place, side } = takeAny(random, shut);
    join(place, side);
  }
  return masks;
}

/** Closes some tiles that lead nowhere, so that not every room fills its rectangle. */
export function trimDeadEnds(masks: number[], grid: Size, random: Random): void {
  if (masks.length < FEWEST_TO_TRIM) return;
  const ends = masks.map((mask) => SIDES.find(({ bit }) => bit === mask));
  ends.forEach((side, place) => {
    if (!side || random() >= TRIM_CHANCE) return;
    masks[place] = 0;
    masks[beside(grid, place, side)] &= ~opposite(side).bit;
  });
}
