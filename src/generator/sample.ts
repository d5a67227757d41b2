import { ALL_SIDES } from '../core/sides.ts';
import { FIGURE_NAMES, type FigureName, measureRoom, quantile } from './figures.ts';
import type { Room } from './layout.ts';

export interface Spread {
  p5: number;
  median: number;
  p95: number;
  mean: number;
}

export interface Summary {
  rooms: number;
  /** The share of rooms that were carved more than once. */
  retryRate: number;
  /** Null for a figure that no room has: winding, where every room has one door. */
  figures: Record<FigureName, Spread | null>;
}

/** Single precision holds seven digits, and a share needs no more than these. */
const round = (value: number): number => Math.round(value * 1e4) / 1e4;

function byFigure<T>(make: (name: FigureName) => T): Record<FigureName, T> {
  return Object.fromEntries(FIGURE_NAMES.map((name) => [name, make(name)])) as Record<FigureName, T>;
}

function spreadOf(column: Float32Array): Spread | null {
  // A typed array sorts NaN to its end.
  const all = column.toSorted();
  const sorted = all.subarray(0, all.findLastIndex((value) => !Number.isNaN(value)) + 1);
  if (sorted.length === 0) return null;
  return {
    p5: round(quantile(sorted, 0.05)),
    median: round(quantile(sorted, 0.5)),
    p95: round(quantile(sorted, 0.95)),
    mean: round(sorted.reduce((sum, value) => sum + value, 0) / sorted.length),
  };
}

/** Where no doors are asked for, a sample's rooms take the 15 masks in turn. */
export function sampleMask(index: number): number {
  return 1 + (index % ALL_SIDES);
}

/** The figures of many rooms, at four bytes each. */
export class Sample {
  /** For each figure, its value in each room in the order added, or NaN where a room has none. */
  readonly columns: Record<FigureName, Float32Array>;
  private rooms = 0;
  private retried = 0;

  constructor(capacity: number) {
    this.columns = byFigure(() => new Float32Array(capacity));
  }

  add(room: Room): void {
    const figures = measureRoom(room);
    for (const name of FIGURE_NAMES) this.columns[name][this.rooms] = figures[name] ?? Number.NaN;
    this.rooms++;
    if (room.attempts > 1) this.retried++;
  }

  summarise(): Summary {
    const { rooms, retried, columns } = this;
    return {
      rooms,
      retryRate: retried / rooms,
      figures: byFigure((name) => spreadOf(columns[name].subarray(0, rooms))),
    };
  }
}
