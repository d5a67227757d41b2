import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { unzipSync } from 'node:zlib';
import { InputError, quote } from '../core/input-error.ts';
import { decodeText, FILE } from '../core/json-file.ts';
import type { Inflate } from '../formats/tiled-layer-data.ts';
import { isTiled, LARGEST_TILED_FILE, parseMap, pieceIn, sketchIn } from '../formats/tiled-reader.ts';
import { LIMITS } from '../generator/limits.ts';
import { type Piece, readPiece } from '../generator/sketches/piece.ts';
import { readSketch } from '../generator/sketches/sketch.ts';

const MEGABYTE = 1 << 20;
/** In megabytes. The largest sketch has a quarter of one. */
const LARGEST_SKETCH_FILE = 1;

/** Stops reading one byte past the limit, so that a huge or endless file is refused at once. */
function loadText(path: string, megabytes: number): string {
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
const nameOf = (path: string): string => basename(path, extname(path));

const inflate: Inflate = (data, most) => unzipSync(Buffer.from(data, 'base64'), { maxOutputLength: most });

export const loadDrawing = (path: string): string =>
  loadText(path, /\.(tm[jx]|jsonl?|ndjson)$/i.test(path) ? LARGEST_TILED_FILE : LARGEST_SKETCH_FILE);

/** From the text of a text file or of a Tiled map. */
export function sketchFrom(text: string): string[] {
  return isTiled(text) ? sketchIn(parseMap(text), inflate) : readSketch(text);
}

export function pieceFrom(text: string, path: string): Piece {
  return isTiled(text) ? pieceIn(parseMap(text), nameOf(path), inflate) : readPiece(text, nameOf(path));
}

/** A .tmx is listed so that it is refused and not passed over, unless it has been saved as a .tmj too. */
function isPieceFile(file: string, _: number, all: readonly string[]): boolean {
  return /^[^.].*\.(txt|tm[jx])$/i.test(file) && !(/\.tmx$/i.test(file) && all.includes(`${nameOf(file)}.tmj`));
}

/** Every piece in a folder. A fault is given under `shownAs` and the file's name. */
export function loadPieces(folder: string, shownAs = folder): Piece[] {
  const files = readdirSync(folder).filter(isPieceFile).sort();
  const { max } = LIMITS.pieces;
  if (files.length > max)
    throw new InputError(`${shownAs || 'the folder'}`, `must hold at most ${max} pieces, not ${files.length}`);
  const fileOf = new Map<string, string>();
  return files.map((file) => {
    try {
      const piece = pieceFrom(loadDrawing(join(folder, file)), file);
      const twin = fileOf.get(piece.name);
      if (twin) throw new InputError('piece', `is named ${quote(piece.name)}, as is the one in ${twin}`);
      fileOf.set(piece.name, file);
      return piece;
    } catch (error) {
      throw new InputError(`${join(shownAs, file)}:`, (error as Error).message);
    }
  });
}
