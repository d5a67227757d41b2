import sharp from 'sharp';
import type { Picture } from '../art/pixel-art.ts';
import { encodePng } from '../disk/encode-png.ts';

/** Lossless, where `quality` is how hard it searches. For the atlas it is two thirds the size of a PNG. */
export function encodeWebp(picture: Picture): Promise<Buffer> {
  return sharp(encodePng(picture, 0)).webp({ lossless: true, quality: 100 }).toBuffer();
}

export async function toWebpUrl(picture: Picture): Promise<string> {
  return `data:image/webp;base64,${(await encodeWebp(picture)).toString('base64')}`;
}
