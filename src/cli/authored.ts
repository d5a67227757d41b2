import type { Command } from 'commander';
import { InputError } from '../core/input-error.ts';
import { loadDrawing, loadPieces, sketchFrom } from '../disk/load-pieces.ts';
import type { RoomOptions } from '../generator/room.ts';
import type { Piece } from '../generator/sketches/piece.ts';
import { explainFailure, failure, reasonOf } from './failures.ts';
import type { SettingFlags, ShapeFlags } from './options.ts';

export function piecesFrom({ pieces: folder }: SettingFlags): Piece[] | undefined {
  if (folder === undefined) return undefined;
  try {
    const pieces = loadPieces(folder);
    if (pieces.length > 0) return pieces;
  } catch (error) {
    explainFailure('--pieces', folder)(error);
  }
  throw failure('--pieces', folder, 'holds no piece; each is a .txt or .tmj file');
}

function loadSketch(path: string): string[] {
  try {
    return sketchFrom(loadDrawing(path));
  } catch (error) {
    throw failure('--sketch', path, reasonOf(error));
  }
}

/** The options that shape a single room. */
export function shapeFrom(flags: ShapeFlags, command: Command): Partial<RoomOptions> {
  const { style, doors: mask, size } = flags;
  if (flags.sketch === undefined) return { style, mask, ...size };
  const sketch = loadSketch(flags.sketch);
  const [asked, drawn] = [`${size.width}x${size.height}`, `${sketch[0].length}x${sketch.length}`];
  if (command.getOptionValueSource('size') === 'cli' && asked !== drawn)
    throw new InputError('--size', `must be left out or be the sketch's, which is ${drawn}, not ${asked}`);
  return { style, mask, sketch };
}
