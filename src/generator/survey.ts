import { type Size, Tile } from '../core/grid.ts';
import type { Rock } from './rock.ts';

/** A place from which every step leads back towards the first door: a dead end's tip, or a loop's far side. */
export interface FarSpot {
  index: number;
  /** How far it lies from the fork where a longer way parts from it. */
  depth: number;
}

/** What one flood fill tells about a carved room. Its arrays are only good until the next survey. */
export interface Survey {
  /** How many tiles can be reached from the first door. */
  count: number;
  /** Those tiles, the nearest first. */
  order: Int32Array;
  /** For each tile, 1 more than its steps from that door, or 0 if it was not reached. */
  steps: Int32Array;
}

// Making these anew for each room would take as long as filling them.
let order = new Int32Array(0);
let steps = new Int32Array(0);
let branchOf = new Int32Array(0);

export function survey({ tiles, width, doors }: Rock): Survey {
  if (steps.length < tiles.length) [order, steps, branchOf] = [0, 0, 0].map(() => new Int32Array(tiles.length));
  const queue = order;
  const distance = steps.fill(0, 0, tiles.length);
  // Doors are left out, so that the flood stays within the border and needs no bounds checks.
  const [door] = doors;
  const inward = door.side === 'N' ? width : door.side === 'S' ? -width : door.side === 'W' ? 1 : -1;
  queue[0] = door.y * width + door.x + inward;
  distance[queue[0]] = 1;
  let count = 1;
  for (let head = 0; head < count; head++) {
    const at = queue[head];
    const next = distance[at] + 1;
    for (let way = 0; way < 4; way++) {
      const to = at + (way === 0 ? -width : way === 1 ? -1 : way === 2 ? 1 : width);
      if (tiles[to] !== Tile.Floor || distance[to] !== 0) continue;
      distance[to] = next;
      queue[count++] = to;
    }
  }
  return { count, order: queue, steps: distance };
}

/** Turns to wall whatever floor the survey did not reach. */
export function fillPockets(rock: Rock, { steps }: Survey): void {
  const { tiles, width } = rock;
  for (let i = width; i < tiles.length; i++) {
    if (tiles[i] === Tile.Floor && steps[i] === 0)
      rock.refill({ x: i % width, y: (i / width) | 0, width: 1, height: 1 });
  }
}

/**
 * Drains the flood from its farthest tile back to the door. Each far spot starts a branch, and where two
 * branches meet, the shorter one ends: the steps between its tip and that fork are its depth.
 */
export function findFarSpots({ width }: Size, { count, order, steps }: Survey, leastDepth: number): FarSpot[] {
  const branches = branchOf;
  const tips: number[] = [];
  const joined: number[] = [];
  const spots: FarSpot[] = [];
  for (let n = count - 1; n >= 0; n--) {
    const at = order[n];
    const here = steps[at];
    let branch = -1;
    for (let way = 0; way < 4; way++) {
      const to = at + (way === 0 ? -width : way === 1 ? -1 : way === 2 ? 1 : width);
      if (steps[to] <= here) continue;
      let other = branches[to];
      while (joined[other] !== other) other = joined[other] = joined[joined[other]];
      if (branch >= 0 && other !== branch) {
        // Branches are numbered from the farthest tip, so the higher number is the shorter branch.
        const shorter = Math.max(branch, other);
        other = joined[shorter] = Math.min(branch, other);
        const depth = steps[tips[shorter]] - here;
        if (depth >= leastDepth) spots.push({ index: tips[shorter], depth });
      }
      branch = other;
    }
    if (branch < 0) {
      branch = tips.push(at) - 1;
      joined.push(branch);
    }
    branches[at] = branch;
  }
  if (steps[tips[0]] >= leastDepth) spots.push({ index: tips[0], depth: steps[tips[0]] });
  return spots;
}
