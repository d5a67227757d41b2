import type { Size } from '../../core/grid.ts';
import { InputError } from '../../core/input-error.ts';
import { decodeText, FILE } from '../../core/json-file.ts';
import { isTiled, readTiledPiece, readTiledRows, readTiledSketch } from '../../formats/tiled-reader.ts';
import { sidesForDoors } from '../../generator/sketches/doors.ts';
import { splitLines } from '../../generator/sketches/drawing.ts';
import { type Piece, pieceToText, readPiece } from '../../generator/sketches/piece.ts';
import { checkSketch, isHeading, readSketch } from '../../generator/sketches/sketch.ts';
import { pieceIn, roomRound } from './pieces.ts';
import type { Rows } from './strokes.ts';
import { checkRows, type Work } from './work.ts';

/** In bytes. */
export const LARGEST_FILE = 4 * 1024 * 1024;

/** A file that was refused, with its text or its tiles, and the place of the fault in them if it has one. */
export class Refusal extends InputError {
  readonly lines: Rows;
  /** Counted from 1. A fault of a whole line has no column. */
  readonly at: { line: number; column?: number };

  constructor({ key, problem, message }: InputError, lines: Rows) {
    super(key, problem);
    const [line, column] = /\bline (\d+)(?:, column (\d+))?/.exec(message)?.slice(1).map(Number) ?? [];
    const [x, y] = /\btile (\d+),(\d+)/.exec(message)?.slice(1).map(Number) ?? [];
    this.lines = lines;
    this.at = line ? { line, column } : { line: y + 1, column: x + 1 };
  }
}

async function refusedIn<T>(lines: Rows, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof InputError ? new Refusal(error, lines) : error;
  }
}

const linesIn = (text: string): string[] => text.split(/\r\n?|\n/);

async function readSource(text: string, name: string): Promise<Piece | string[]> {
  if (isTiled(text)) {
    const { rows, isPiece } = await readTiledRows(text);
    return refusedIn<Piece | string[]>(rows, () => (isPiece ? readTiledPiece(text, name) : readTiledSketch(text)));
  }
  const isPiece = splitLines(FILE, text).some(isHeading);
  return refusedIn(linesIn(text), () => (isPiece ? readPiece(text, name) : readSketch(text)));
}

/** A room's sketch, or a piece in the middle of a room of `size`, from text or a Tiled map. Rejects with an `InputError`. */
export async function readDrawing(bytes: Uint8Array, name: string, size: Size): Promise<Work & { sketch: Rows }> {
  if (bytes.length > LARGEST_FILE) throw new InputError(FILE, `must be at most ${LARGEST_FILE / 1024 / 1024} MB`);
  const source = await readSource(decodeText(bytes), name.replace(/\.\w+$/, ''));
  if (Array.isArray(source)) return { sketch: checkRows(source) };
  return { sketch: roomRound(source.rows, size), heading: pieceToText(source).split('\n\n')[0] };
}

/** What a sketch has inside its border, as a piece's file. Rejects with an `InputError`, as a build would. */
export async function writePiece(sketch: Rows, heading: string): Promise<{ name: string; text: string }> {
  const text = `${heading.trim()}\n\n${toText(pieceIn(sketch))}`;
  const { name } = await refusedIn(linesIn(text), () => readPiece(text));
  return { name, text };
}

/** The sides of `mask` on which a sketch has a place for a door, or else all that have one. */
export function maskFor(rows: Rows, mask: number): number {
  const sketch = checkSketch(rows);
  if (sketch.doors.length > 0) return mask;
  const open = sidesForDoors(sketch, undefined);
  return mask & open || open;
}

export const toText = (rows: Rows): string => `${rows.join('\n')}\n`;
