/** The span of one figure over some columns of a sample, in which NaN stands for no value. */
export interface Axis {
  min: number;
  max: number;
  isWhole: boolean;
}

/** Equal bins that cover an axis. */
export interface Bins {
  count: number;
  of(value: number): number;
}

const MOST_BINS = 32;

export function axisOf(columns: readonly Float32Array[]): Axis {
  const axis = { min: Infinity, max: -Infinity, isWhole: true };
  for (const column of columns) {
    for (const value of column) {
      if (value < axis.min) axis.min = value;
      if (value > axis.max) axis.max = value;
      if (value % 1 > 0) axis.isWhole = false;
    }
  }
  return axis.min > axis.max ? { min: 0, max: 0, isWhole: true } : axis;
}

/** Each bin of a whole figure holds equally many whole numbers, or the bars would alternate in height. */
export function binsOf({ min, max, isWhole }: Axis): Bins {
  const width = isWhole ? Math.ceil((max - min + 1) / MOST_BINS) : (max - min) / MOST_BINS || 1;
  const count = isWhole ? Math.ceil((max - min + 1) / width) : MOST_BINS;
  return { count, of: (value) => Math.min(count - 1, Math.floor((value - min) / width)) };
}

export function tally(column: Float32Array, bins: Bins): number[] {
  const counts = new Array<number>(bins.count).fill(0);
  for (const value of column) if (!Number.isNaN(value)) counts[bins.of(value)]++;
  return counts;
}

/** About six round values on the axis. */
export function ticksOf({ min, max, isWhole }: Axis): number[] {
  const rough = Math.max((max - min) / 6, isWhole ? 1 : 0.01);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(min / step);
  return Array.from({ length: Math.floor(max / step) - first + 1 }, (_, n) => (first + n) * step);
}
