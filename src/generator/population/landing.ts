import { type Point, pointAt, Tile } from '../../core/grid.ts';
import type { CarvedRoom } from './carved-room.ts';
import { Near } from './carved-room.ts';

/** How far round the spot must be plain floor, from best to least. */
const CLEARANCES = [2, 1];
const LANDING_KEPT_CLEAR = 3;
const NO_LANDING = Near.Door | Near.Fixed | Near.Way;

function isOpenAround({ room: { tiles, width } }: CarvedRoom, index: number, reach: number): boolean {
  for (let dy = -reach; dy <= reach; dy++) {
    const half = Math.min(reach, reach + 1 - Math.abs(dy));
    for (let dx = -half; dx <= half; dx++) if (tiles[index + dy * width + dx] !== Tile.Floor) return false;
  }
  return true;
}

/** The roomiest place far from the first door. Stairs in a chamber can be walked round, and so never bar a way. */
function roomiestSpot(carved: CarvedRoom): Point {
  const { order, count } = carved.survey;
  for (const reach of CLEARANCES) {
    for (let n = count - 1; n >= 0; n--) {
      if (carved.claims.isClear(order[n], NO_LANDING) && isOpenAround(carved, order[n], reach))
        return pointAt(carved.room, order[n]);
    }
  }
  const reached = order.subarray(0, count);
  const farthest = (shunned: number): number | undefined =>
    reached.findLast((index) => carved.claims.isClear(index, shunned));
  return pointAt(carved.room, farthest(NO_LANDING) ?? farthest(Near.Fixed) ?? order[count - 1]);
}

export function markLanding({ room, claims }: CarvedRoom, landing: Point): void {
  room.landing = landing;
  claims.claim(landing, LANDING_KEPT_CLEAR, Near.Landing);
  claims.claimBeside(landing.y * room.width + landing.x, Near.Way);
}

/** Marks where the hero comes to the floor. */
export function placeArrival(carved: CarvedRoom): void {
  markLanding(carved, roomiestSpot(carved));
}

export function placeStairs(carved: CarvedRoom, at = roomiestSpot(carved)): void {
  const { room, record } = carved;
  markLanding(carved, at);
  room.tiles[at.y * room.width + at.x] = Tile.Stairs;
  record?.({ type: 'stairs', ...at });
}
