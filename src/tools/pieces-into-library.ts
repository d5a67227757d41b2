import { writeFileSync } from 'node:fs';
import { InputError } from '../core/input-error.ts';
import { shippedPiecesModule } from './pieces-plugin.ts';

try {
  writeFileSync(new URL('../../lib/disk/shipped-pieces.js', import.meta.url), shippedPiecesModule());
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
