import type { Point, Size } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import type { Room } from '../layout.ts';
import type { Params } from '../params/declaration.ts';
import type { Recorder } from '../record.ts';
import type { Scratch } from '../scratch.ts';
import type { Survey } from '../survey.ts';

/** What a tile is too close to. A pedestal counts as a landing. */
export const Near = { Door: 1, Enemy: 2, Trap: 4, Chest: 8, Landing: 16, Ore: 32, Torch: 64 } as const;

/**
 * Keeps things apart. Distance is counted as if there were no walls: the walk is never shorter, and so
 * no flood fill is needed.
 */
export class Claims {
  private readonly size: Size;
  private readonly near: Uint8Array;

  constructor(size: Size, { claims }: Scratch) {
    this.size = size;
    this.near = claims.fill(0, 0, size.width * size.height);
  }

  /** Marks each tile that is fewer than `steps` from the point. */
  claim({ x, y }: Point, steps: number, what: number): void {
    const { near } = this;
    const { width, height } = this.size;
    for (let row = Math.max(y - steps + 1, 0), bottom = Math.min(y + steps, height); row < bottom; row++) {
      const reach = steps - 1 - Math.abs(row - y);
      const last = row * width + Math.min(x + reach, width - 1);
      for (let i = row * width + Math.max(x - reach, 0); i <= last; i++) near[i] |= what;
    }
  }

  isClear(index: number, of: number): boolean {
    return (this.near[index] & of) === 0;
  }
}

/** A carved room, and what is known about it while things are put in it. */
export interface CarvedRoom {
  room: Room;
  depth: number;
  params: Readonly<Params>;
  survey: Survey;
  claims: Claims;
  scratch: Scratch;
  record: Recorder | undefined;
  /** With a stream each, changing how many there are of one moves none of the others. */
  streams: Record<'enemies' | 'chests' | 'props', Random>;
  /** The hideaways that the enemies left empty, or null if no enemies were posted. */
  vacant: number[] | null;
}

/** A crowded room is left a little short, and not searched to the end. */
const TRIES_EACH = 12;

/** Offers random floor tiles to `place` until it has taken `count` of them. */
export function scatterOnFloor(
  { survey }: CarvedRoom,
  { count, random }: { count: number; random: Random },
  place: (index: number) => boolean,
): void {
  for (let left = count, tries = count * TRIES_EACH; left > 0 && tries > 0; tries--) {
    if (place(survey.order[(random() * survey.count) | 0])) left--;
  }
}
