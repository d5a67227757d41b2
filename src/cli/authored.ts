import type { Command } from 'commander';
import { InputError } from '../core/input-error.ts';
import { loadPieces, loadSketch } from '../disk/load-pieces.ts';
import type { RoomOptions } from '../generator/room.ts';
import type { Piece } from '../generator/sketches/piece.ts';
import { explainFailure, failure } from './failures.ts';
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

async function sketchFrom(path: string): Promise<string[]> {
  try {
    return loadSketch(path);
  } catch (error) {
    if (error instanceof InputError) throw failure('--sketch', path, error.message);
    return explainFailure('--sketch', path)(error);
  }
}

/** The options that shape a single room. */
export async function shapeFrom(flags: ShapeFlags, command: Command): Promise<Partial<RoomOptions>> {
  const { style, doors: mask, size } = flags;
  if (flags.sketch === undefined) return { style, mask, ...size };
  const sketch = await sketchFrom(flags.sketch);
  const [asked, drawn] = [`${size.width}x${size.height}`, `${sketch[0].length}x${sketch.length}`];
  if (command.getOptionValueSource('size') === 'cli' && asked !== drawn)
    throw new InputError('--size', `must be left out or be the sketch's, which is ${drawn}, not ${asked}`);
  return { style, mask, sketch };
}
