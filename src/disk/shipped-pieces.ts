import { fileURLToPath } from 'node:url';
import type { Piece } from '../generator/sketches/piece.ts';
import { loadPieces } from './load-pieces.ts';

let pieces: Piece[] | undefined;

/**
 * The game's pieces. Only the source reads them from disk: both builds replace this module with one that holds them
 * (`tools/pieces-plugin.ts`), so the game, the library and the command line all have the same.
 */
export function shippedPieces(): readonly Piece[] {
  pieces ??= loadPieces(fileURLToPath(new URL('../../assets/pieces', import.meta.url)), 'assets/pieces');
  return pieces;
}
