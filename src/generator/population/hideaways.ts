import { Tile } from '../../core/grid.ts';
import { AT_DOOR } from '../survey.ts';
import type { CarvedRoom } from './carved-room.ts';

/** A player who walks this far out of the way should find something. */
const WORTH_A_FIND = 6;

/** A place from which every step leads back towards the first door: a dead end's tip, or a loop's far side. */
interface FarSpot {
  index: number;
  /** How far it lies from the fork where a longer way parts from it. */
  depth: number;
}

/**
 * Drains the survey's flood from its farthest tile back to the door. Each far spot starts a branch, and where
 * two branches meet, the shorter one ends: the steps between its tip and that fork are its depth.
 */
function findFarSpots({ room, survey, scratch }: CarvedRoom, leastDepth: number): FarSpot[] {
  const { width, height } = room;
  const { count, order, steps } = survey;
  // Branches are numbered from 1, the farthest tip first. 0 is a tile not drained yet.
  const branchAt = scratch.branches.fill(0, 0, width * height);
  const tips = [0];
  const endedIn = [0];
  const spots: FarSpot[] = [];

  const meet = (branch: number, neighbour: number, fork: number): number => {
    let other = neighbour;
    while (endedIn[other] !== other) other = endedIn[other];
    if (branch === 0 || other === 0 || other === branch) return branch || other;
    const shorter = Math.max(branch, other);
    const depth = steps[tips[shorter]] - steps[fork];
    if (depth >= leastDepth) spots.push({ index: tips[shorter], depth });
    endedIn[shorter] = Math.min(branch, other);
    return endedIn[shorter];
  };

  for (let n = count - 1; n >= 0; n--) {
    const at = order[n];
    const north = endedIn[branchAt[at - width]];
    const west = endedIn[branchAt[at - 1]];
    const east = endedIn[branchAt[at + 1]];
    const south = endedIn[branchAt[at + width]];
    let branch = north | west | east | south;
    // Nearly always, each neighbour is either 0 or the same one branch. This tests all four with one `if`.
    const differ =
      Math.imul(north, north ^ branch) |
      Math.imul(west, west ^ branch) |
      Math.imul(east, east ^ branch) |
      Math.imul(south, south ^ branch);
    if (differ !== 0) branch = meet(meet(meet(meet(0, north, at), west, at), east, at), south, at);
    else if (branch === 0) {
      branch = tips.push(at) - 1;
      endedIn.push(branch);
    }
    branchAt[at] = branch;
  }
  const farthest = steps[tips[1]] - AT_DOOR;
  if (farthest >= leastDepth) spots.push({ index: tips[1], depth: farthest });
  return spots;
}

/** The places that are out of the way, as tile indexes, the deepest first. */
export function findHideaways(carved: CarvedRoom): number[] {
  const { tiles, width } = carved.room;
  const isAtDoor = (index: number): boolean =>
    tiles[index - width] === Tile.Door ||
    tiles[index - 1] === Tile.Door ||
    tiles[index + 1] === Tile.Door ||
    tiles[index + width] === Tile.Door;
  return findFarSpots(carved, WORTH_A_FIND)
    .sort((a, b) => b.depth - a.depth)
    .map(({ index }) => index)
    .filter((index) => !isAtDoor(index));
}
