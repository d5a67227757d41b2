/** For each tile, the number of steps to the nearest goal. */
export type Field = Int32Array;
/** More steps than any grid has tiles. */
export const UNREACHED = 1 << 29;

/** A breadth-first flood over the tiles that are 1 in `passable`. */
class Flood {
  readonly field: Field;
  private readonly width: number;
  private readonly passable: Uint8Array;
  private readonly queue: Int32Array;
  private queued = 0;

  constructor(width: number, passable: Uint8Array) {
    this.width = width;
    this.passable = passable;
    this.field = new Int32Array(passable.length).fill(UNREACHED);
    this.queue = new Int32Array(passable.length);
  }

  /** Returns the tiles that no earlier call has reached, the nearest first. */
  spread(goals: readonly number[], diagonally: boolean): Int32Array {
    const { width, field, queue } = this;
    const first = this.queued;
    for (const goal of goals) this.reach(goal, 0);
    for (let next = first; next < this.queued; next++) {
      const index = queue[next];
      const steps = field[index] + 1;
      const column = index % width;
      const west = column > 0 ? -1 : 0;
      const east = column < width - 1 ? 1 : 0;
      const above = index >= width ? index - width : index;
      const below = index + width < field.length ? index + width : index;
      this.reach(index + west, steps);
      this.reach(index + east, steps);
      this.reach(above, steps);
      this.reach(below, steps);
      if (!diagonally) continue;
      this.reach(above + west, steps);
      this.reach(above + east, steps);
      this.reach(below + west, steps);
      this.reach(below + east, steps);
    }
    return queue.subarray(first, this.queued);
  }

  isAhead(index: number): boolean {
    return this.passable[index] === 1 && this.field[index] === UNREACHED;
  }

  private reach(index: number, steps: number): void {
    if (!this.isAhead(index)) return;
    this.field[index] = steps;
    this.queue[this.queued++] = index;
  }
}

/** The steps from each tile to the nearest goal, north, south, east and west over the tiles that are 1 in `passable`. */
export function flood(width: number, passable: Uint8Array, goals: readonly number[]): Field {
  const water = new Flood(width, passable);
  water.spread(goals, false);
  return water.field;
}

/** The tiles that are 1 in `members`, in groups that hang together. */
export function regions(width: number, members: Uint8Array, { diagonally }: { diagonally: boolean }): Int32Array[] {
  const water = new Flood(width, members);
  const found: Int32Array[] = [];
  for (let i = 0; i < members.length; i++) if (water.isAhead(i)) found.push(water.spread([i], diagonally));
  return found;
}

/** As `flood`, where crossing a tile takes `costs` steps and 0 is no way at all. A goal counts whatever it costs. */
export function costlyFlood(width: number, costs: Uint8Array, goals: readonly number[]): Field {
  const field = new Int32Array(costs.length).fill(UNREACHED);
  const queue = [...goals];
  for (const goal of goals) field[goal] = 0;
  const reach = (index: number, from: number): void => {
    if (!costs[index] || field[from] + costs[index] >= field[index]) return;
    field[index] = field[from] + costs[index];
    queue.push(index);
  };
  for (const index of queue) {
    const column = index % width;
    if (column > 0) reach(index - 1, index);
    if (column < width - 1) reach(index + 1, index);
    if (index >= width) reach(index - width, index);
    if (index + width < costs.length) reach(index + width, index);
  }
  return field;
}
