import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { LARGEST_TUNING_FILE, readTuningFile } from '../formats/tuning-file.ts';
import type { Tuning } from '../generator/params/presets.ts';

/** Stops reading one byte past the limit, so that a huge or endless file is refused at once. */
export async function loadTuning(path: string): Promise<Tuning> {
  return readTuningFile(await buffer(createReadStream(path, { end: LARGEST_TUNING_FILE })));
}
