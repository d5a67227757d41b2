import { PNG } from 'pngjs';
import type { Picture } from '../art/pixel-art.ts';

/** `deflateLevel` runs from 0 to 9. Level 6 is three times as quick as 9, for a file about a tenth larger. */
export function encodePng({ width, height, pixels }: Picture, deflateLevel = 9): Buffer {
  const png = new PNG({ width, height });
  const bytes = new DataView(png.data.buffer, png.data.byteOffset);
  for (let index = 0; index < pixels.length; index++) bytes.setUint32(index * 4, pixels[index]);
  // Pixel art repeats exact runs of colour, which deflate finds best in unfiltered rows.
  return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0, deflateLevel });
}

export function toPngUrl(picture: Picture): string {
  return `data:image/png;base64,${encodePng(picture).toString('base64')}`;
}
