import type { Size } from '../../core/grid.ts';
import { InputError } from '../../core/input-error.ts';
import { FILE } from '../../core/json-file.ts';
import { sidesForDoors } from '../../generator/sketches/doors.ts';
import { splitLines } from '../../generator/sketches/drawing.ts';
import { readPiece } from '../../generator/sketches/piece.ts';
import { checkSketch, isHeading, readSketch } from '../../generator/sketches/sketch.ts';
import { roomRound } from './pieces.ts';
import type { Rows } from './strokes.ts';
import { checkRows, type Work } from './work.ts';

/** In bytes. */
export const LARGEST_FILE = 4 * 1024 * 1024;

export function checkLength(bytes: Uint8Array): Uint8Array {
  if (bytes.length <= LARGEST_FILE) return bytes;
  throw new InputError(FILE, `must be at most ${LARGEST_FILE / 1024 / 1024} MB`);
}

/** A room's sketch, or a piece in the middle of a room of `size`. Throws an `InputError`. */
export function readText(text: string, size: Size): Work & { sketch: Rows } {
  const heading = splitLines(FILE, text).filter(isHeading);
  if (heading.length === 0) return { sketch: checkRows(readSketch(text)) };
  return { sketch: roomRound(readPiece(text).rows, size), heading: heading.map((line) => line.text).join('\n') };
}

/** The sides of `mask` on which a sketch has a place for a door, or else all that have one. */
export function maskFor(rows: Rows, mask: number): number {
  const sketch = checkSketch(rows);
  if (sketch.doors.length > 0) return mask;
  const open = sidesForDoors(sketch, undefined);
  return mask & open || open;
}

export const toText = (rows: Rows): string => `${rows.join('\n')}\n`;
