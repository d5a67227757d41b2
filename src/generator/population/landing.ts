import { type Point, pointAt, Tile } from '../../core/grid.ts';
import { Near } from './claims.ts';
import type { Site } from './site.ts';

/** How far round the spot must be plain floor, from best to least. */
const CLEARANCES = [2, 1];
const LANDING_KEPT_CLEAR = 3;

function isOpenAround({ room: { tiles, width } }: Site, index: number, reach: number): boolean {
  for (let dy = -reach; dy <= reach; dy++) {
    const half = Math.min(reach, reach + 1 - Math.abs(dy));
    for (let dx = -half; dx <= half; dx++) if (tiles[index + dy * width + dx] !== Tile.Floor) return false;
  }
  return true;
}

/** The roomiest place far from the first door. Stairs in a chamber can be walked round, and so never bar a way. */
export function roomiestSpot(site: Site): Point {
  const { order, count } = site.survey;
  for (const reach of CLEARANCES) {
    for (let n = count - 1; n >= 0; n--) {
      if (site.claims.isClear(order[n], Near.Door) && isOpenAround(site, order[n], reach))
        return pointAt(site.room, order[n]);
    }
  }
  const reached = order.subarray(0, count);
  return pointAt(site.room, reached.findLast((index) => site.claims.isClear(index, Near.Door)) ?? order[count - 1]);
}

/** Marks where the hero arrives in a start room, or puts the stairs in an exit room. */
export function placeLanding({ room, claims, record }: Site, landing: Point): void {
  room.landing = landing;
  claims.claim(landing, LANDING_KEPT_CLEAR, Near.Landing);
  if (room.kind === 'start') return;
  room.tiles[landing.y * room.width + landing.x] = Tile.Stairs;
  record?.({ type: 'stairs', ...landing });
}
