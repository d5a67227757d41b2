import { Tile } from '../../core/grid.ts';
import { AT_DOOR } from '../survey.ts';
import { findFarSpots } from './far-spots.ts';
import type { Site } from './site.ts';

/** A player who walks this far out of the way should find something. */
const WORTH_A_FIND = 6;
const WALK = 8;

/** The places that are out of the way, as tile indexes, the deepest first. */
export interface Hideaways {
  deadEnds: number[];
  /** The far sides of loops. */
  detours: number[];
}

/** Walks downhill four times, favouring each way in turn. From a dead end the walks stay together; round a loop they part. */
function liesOnLoop({ room: { width }, survey: { steps } }: Site, spot: number): boolean {
  const ways = [-width, 1, width, -1];
  let left = width;
  let top = steps.length;
  let right = 0;
  let bottom = 0;
  for (let favoured = 0; favoured < 4; favoured++) {
    let at = spot;
    for (let walked = 0; walked < WALK && steps[at] > AT_DOOR; walked++) {
      let way = favoured;
      while (steps[at + ways[way & 3]] !== steps[at] - 1) way++;
      at += ways[way & 3];
    }
    const x = at % width;
    const y = (at / width) | 0;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return right - left + bottom - top > 1.25 * WALK;
}

export function findHideaways(site: Site): Hideaways {
  const { tiles, width } = site.room;
  const found: Hideaways = { deadEnds: [], detours: [] };
  for (const { index } of findFarSpots(site.room, site.survey, WORTH_A_FIND).sort((a, b) => b.depth - a.depth)) {
    const atDoor =
      tiles[index - width] === Tile.Door ||
      tiles[index - 1] === Tile.Door ||
      tiles[index + 1] === Tile.Door ||
      tiles[index + width] === Tile.Door;
    if (!atDoor) (liesOnLoop(site, index) ? found.detours : found.deadEnds).push(index);
  }
  return found;
}
