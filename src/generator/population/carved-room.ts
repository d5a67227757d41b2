import type { Point, Rect, Size } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import type { Footing } from '../ground/footing.ts';
import type { Room } from '../layout.ts';
import type { Params } from '../params/declaration.ts';
import type { Recorder } from '../record.ts';
import type { Scratch } from '../scratch.ts';
import type { Survey } from '../survey.ts';
import type { SpawnEntry } from './spawns.ts';

/** What a tile is too close to. */
export const Near = {
  Door: 1,
  Enemy: 2,
  Trap: 4,
  Chest: 8,
  /** A pedestal counts as a landing, and a pocket as ore. */
  Landing: 16,
  Ore: 32,
  Torch: 64,
  /** Where the hero has to step: nothing deadly lies here, and no prop stands. */
  Way: 128,
  Chamber: 256,
  /** These four reach the eight tiles round about. */
  Deadly: 512,
  Lava: 1024,
  Post: 2048,
  Prop: 4096,
  /** The tile itself is deadly or holds a prop. */
  Blocked: 8192,
  /** A sketch or a piece has decided the tile itself: all of it, or only that it stays floor. */
  Fixed: 16384,
  Open: 32768,
} as const;

/**
 * Keeps things apart. Distance is counted as if there were no walls: the walk is never shorter, and so
 * no flood fill is needed.
 */
export class Claims {
  private readonly size: Size;
  private readonly near: Uint16Array;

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

  /** Marks a rectangle that lies within the border, and the tiles round it. */
  claimAround({ x, y, width, height }: Rect, what: number): void {
    for (let row = y - 1; row <= y + height; row++) {
      for (let i = row * this.size.width + x - 1, last = i + width + 1; i <= last; i++) this.near[i] |= what;
    }
  }

  /** Marks a tile within the border, and the eight round it. */
  claimBeside(index: number, what: number): void {
    const { near } = this;
    const { width } = this.size;
    for (let i = index - width; i <= index + width; i += width) {
      near[i - 1] |= what;
      near[i] |= what;
      near[i + 1] |= what;
    }
  }

  mark(index: number, what: number): void {
    this.near[index] |= what;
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
  /** The caller's own table, if there is one. */
  spawns: readonly Required<SpawnEntry>[] | undefined;
  survey: Survey;
  claims: Claims;
  footing: Footing;
  scratch: Scratch;
  record: Recorder | undefined;
  /** With a stream each, changing how many there are of one moves none of the others. */
  streams: Record<'ground' | 'enemies' | 'chests' | 'props', Random>;
  /** It is the first fight of a run, and so a gentle one. */
  isFirstFight: boolean;
  /** Known once the ground is laid: those with deadly ground first, then those with any. */
  chambers: Rect[];
  /** The hideaways that are still empty, or null if nobody has looked for them. */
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
