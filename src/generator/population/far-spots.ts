import type { Size } from '../../core/grid.ts';
import { AT_DOOR, type Survey } from '../survey.ts';

/** A place from which every step leads back towards the first door: a dead end's tip, or a loop's far side. */
export interface FarSpot {
  index: number;
  /** How far it lies from the fork where a longer way parts from it. */
  depth: number;
}

let shared = new Int32Array(0);

/**
 * Drains the survey's flood from its farthest tile back to the door. Each far spot starts a branch, and where
 * two branches meet, the shorter one ends: the steps between its tip and that fork are its depth.
 */
export function findFarSpots({ width, height }: Size, { count, order, steps }: Survey, leastDepth: number): FarSpot[] {
  if (shared.length < width * height) shared = new Int32Array(width * height);
  // Branches are numbered from 1, the farthest tip first. 0 is a tile not drained yet.
  const branchAt = shared.fill(0, 0, width * height);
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
