import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { InputError, quote } from '../core/input-error.ts';
import { decodeText, FILE } from '../core/json-file.ts';
import { LIMITS } from '../generator/limits.ts';
import { type Piece, readPiece } from '../generator/sketches/piece.ts';

const MEGABYTE = 1 << 20;
/** In megabytes. The largest sketch has a quarter of one. */
export const LARGEST_SKETCH_FILE = 1;

/** Stops reading one byte past the limit, so that a huge or endless file is refused at once. */
export function loadText(path: string, megabytes: number): string {
  const bytes = new Uint8Array(megabytes * MEGABYTE + 1);
  const file = openSync(path, 'r');
  let length = 0;
  try {
    for (let read = 1; read > 0; length += read) read = readSync(file, bytes, length, bytes.length - length, null);
  } finally {
    closeSync(file);
  }
  if (length === bytes.length) throw new InputError(FILE, `must be at most ${megabytes} MB`);
  return decodeText(bytes.subarray(0, length));
}

/** A piece with no name of its own has its file's. */
export const nameOf = (path: string): string => basename(path, extname(path));

/** Every piece in a folder. A fault is given under `shownAs` and the file's name. */
export function loadPieces(folder: string, shownAs = folder): Piece[] {
  const files = readdirSync(folder)
    .filter((file) => /^[^.].*\.txt$/i.test(file))
    .sort();
  const { max } = LIMITS.pieces;
  if (files.length > max) throw new InputError(`${shownAs}:`, `must hold at most ${max} pieces, not ${files.length}`);
  const fileOf = new Map<string, string>();
  return files.map((file) => {
    try {
      const piece = readPiece(loadText(join(folder, file), LARGEST_SKETCH_FILE), nameOf(file));
      const twin = fileOf.get(piece.name);
      if (twin) throw new InputError('piece', `is named ${quote(piece.name)}, as is the one in ${twin}`);
      fileOf.set(piece.name, file);
      return piece;
    } catch (error) {
      throw new InputError(`${join(shownAs, file)}:`, (error as Error).message);
    }
  });
}
