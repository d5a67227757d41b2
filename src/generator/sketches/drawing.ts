import type { Point, Size } from '../../core/grid.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { LETTERS } from './letters.ts';

/** A sketch or a piece cannot be used because of what is at one tile. */
export class SketchError extends InputError {
  /** Counted from 0, from the top left of the rows. */
  readonly tile: Point;

  constructor(key: string, problem: string, tile: Point) {
    super(key, problem);
    this.tile = tile;
  }
}

/** A line that is not empty, without the spaces round it. */
export interface Line {
  text: string;
  number: number;
  indent: number;
}

export function linesOf(texts: readonly string[]): Line[] {
  // To `trim`, a byte-order mark is a space.
  return texts
    .map((text, n) => ({ text: text.trim(), number: n + 1, indent: text.replace('\uFEFF', '').search(/\S/) }))
    .filter(({ text }) => text !== '');
}

export function splitLines(key: string, text: unknown): Line[] {
  if (typeof text !== 'string') throw new InputError(key, `must be text, not ${quote(text)}`);
  return linesOf(text.split(/\r\n?|\n/));
}

const commonest = (values: number[]): number => {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
};

/** A rectangle of known letters, which remembers where in its file each tile was. */
export class Drawing implements Size {
  readonly rows: string[];
  readonly width: number;
  readonly height: number;
  private readonly key: string;
  private readonly lines: readonly Line[];

  constructor(key: string, lines: readonly Line[], { min, max }: { min: number; max: number }) {
    if (lines.length === 0) throw new InputError(key, 'has no rows');
    this.key = key;
    this.lines = lines;
    this.rows = lines.map(({ text }) => text);
    this.width = commonest(this.rows.map(({ length }) => length));
    this.height = lines.length;
    const { width, height } = this;
    if (Math.max(width, height) <= max) this.rows.forEach((row, y) => void this.checkRow(row, y));
    if (Math.min(width, height) < min || Math.max(width, height) > max)
      throw new InputError(key, `must have sides of ${min} to ${max} tiles, not ${width}x${height}`);
  }

  /** Throws, with `what` and where it is. `advice` says how to mend it. */
  refuse({ x, y }: Point, what: string, advice = ''): never {
    const { number, indent } = this.lines[y];
    const where = `line ${number}, column ${indent + x + 1} (tile ${x},${y})`;
    throw new SketchError(this.key, `has ${what} at ${where}${advice && `; ${advice}`}`, { x, y });
  }

  /** Each tile that has one of `letters`, in reading order. */
  find(letters: string): Point[] {
    const found: Point[] = [];
    this.rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) if (letters.includes(row[x])) found.push({ x, y });
    });
    return found;
  }

  private checkRow(row: string, y: number): void {
    for (let x = 0; x < row.length; x++) {
      if (row[x] in LETTERS) continue;
      const [letter] = row.slice(x, x + 2);
      const code = (letter.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
      const shown = /[ -~]/.test(letter) ? quote(letter) : `${quote(letter)} (U+${code})`;
      this.refuse({ x, y }, `an unknown letter ${shown}`, `the letters are ${Object.keys(LETTERS).join('')}`);
    }
    if (row.length === this.width) return;
    const problem = `has a row of ${row.length} tiles at line ${this.lines[y].number}, where the others have ${this.width}`;
    throw new SketchError(this.key, problem, { x: 0, y });
  }
}

/** A fault's words for someone who sees tiles, and no text. */
export function withoutLine(text: string): string {
  return text.replace(/line \d+, column \d+ \((.*?)\)/, '$1').replace(/ at line \d+/, '');
}
