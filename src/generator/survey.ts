import { Tile } from '../core/grid.ts';
import { SIDE_BY_NAME } from '../core/sides.ts';
import type { Rock } from './rock.ts';
import type { Scratch } from './scratch.ts';

/** What one flood fill tells about a carved room. Its arrays are those of the `Scratch`. */
export interface Survey {
  /** How many tiles can be reached from the first door. */
  count: number;
  /** Those tiles, the nearest first. */
  order: Int32Array;
  /** For each tile reached, `AT_DOOR` plus its steps from that door. Any other tile has its `Tile` value. */
  steps: Int32Array;
}

export const AT_DOOR = Tile.Stairs + 1;

export function survey({ tiles, width, doors }: Rock, { order, steps }: Scratch): Survey {
  steps.set(tiles);
  // Doors are left out, so that the flood stays within the border and needs no bounds checks.
  const [door] = doors;
  const { dx, dy } = SIDE_BY_NAME[door.side];
  order[0] = (door.y - dy) * width + door.x - dx;
  steps[order[0]] = AT_DOOR;
  let count = 1;
  for (let head = 0; head < count; head++) {
    const at = order[head];
    const gain = steps[at] + 1 - Tile.Floor;
    // Arithmetic in place of `if`: the processor cannot guess which tiles are new, and wrong guesses triple the time.
    const north = +(steps[at - width] === Tile.Floor);
    const west = +(steps[at - 1] === Tile.Floor);
    const east = +(steps[at + 1] === Tile.Floor);
    const south = +(steps[at + width] === Tile.Floor);
    steps[at - width] += north * gain;
    steps[at - 1] += west * gain;
    steps[at + 1] += east * gain;
    steps[at + width] += south * gain;
    order[count] = at - width;
    order[count + north] = at - 1;
    order[count + north + west] = at + 1;
    order[count + north + west + east] = at + width;
    count += north + west + east + south;
  }
  return { count, order, steps };
}

/** Turns to wall whatever floor the survey did not reach. */
export function fillPockets(rock: Rock, { steps }: Survey): void {
  const { tiles, width } = rock;
  for (let i = width; i < tiles.length; i++) {
    if (steps[i] === Tile.Floor) rock.refill({ x: i % width, y: (i / width) | 0, width: 1, height: 1 });
  }
}
