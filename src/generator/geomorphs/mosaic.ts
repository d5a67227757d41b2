import type { Size } from '../../core/grid.ts';
import { below, type Random, takeAny } from '../../core/random.ts';
import { opposite, SIDES, type Side } from '../../core/sides.ts';

/** At `loops` = 1, the share of the edges left over from the spanning tree that are opened too. */
const MOST_EXTRA_EDGES = 0.8;

/** A mask for each place in a grid of tiles, such that facing edges agree and every tile can be reached. */
export function planMosaic({ width, height }: Size, loops: number, random: Random): number[] {
  const masks = new Array<number>(width * height).fill(0);
  const beside = (place: number, { dx, dy }: Side): number => {
    const x = (place % width) + dx;
    const next = place + dy * width + dx;
    return x < 0 || x >= width || next < 0 || next >= masks.length ? -1 : next;
  };
  const join = (place: number, side: Side): void => {
    masks[place] |= side.bit;
    masks[beside(place, side)] |= opposite(side).bit;
  };

  // Depth first, like the moles, for routes that wind.
  const trail = [below(random, masks.length)];
  while (trail.length > 0) {
    const place = trail[trail.length - 1];
    const ways = SIDES.filter((side) => beside(place, side) >= 0 && masks[beside(place, side)] === 0);
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const side = takeAny(random, ways);
    join(place, side);
    trail.push(beside(place, side));
  }

  const shut: [number, Side][] = [];
  masks.forEach((mask, place) => {
    for (const side of SIDES) if (!(mask & side.bit) && beside(place, side) > place) shut.push([place, side]);
  });
  for (let extra = Math.round(shut.length * loops * MOST_EXTRA_EDGES); extra > 0; extra--)
    join(...takeAny(random, shut));
  return masks;
}
