import { basename, dirname, join, parse } from 'node:path';
import { InputError } from '../core/input-error.ts';
import { encodePng } from '../disk/encode-png.ts';
import { loadArt } from '../disk/load-art.ts';
import type { Layout } from '../formats/arrangement.ts';
import { roomArtOf } from '../formats/paint-room.ts';
import { tiledFilesOf } from '../formats/tiled-files.ts';
import { type Output, openOutput } from './output.ts';

/** Not plain "NAME.png", which is the likeliest name for a picture of the same layout. */
const imageBeside = (map: string): string => join(dirname(map), `${parse(map).name}-tileset.png`);

export async function exportTiled(layouts: Iterable<Layout>, output: Output, count = 1): Promise<void> {
  if (count > 1) throw new InputError('--count', `must be 1 for Tiled, whose map holds one layout, not ${count}`);
  const [layout] = layouts;
  const image = imageBeside(output.file ?? 'map');
  const { map, picture } = tiledFilesOf(roomArtOf(loadArt()), layout, basename(image));
  // The image goes first, so that there is never a map without it.
  if (output.file) await openOutput(image).write([encodePng(picture)]);
  await output.write([map]);
  if (!output.file) console.error(`The map needs ${image}, which is written only beside a map saved with --out FILE.`);
}
