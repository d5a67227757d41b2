import { crc32, deflateSync } from 'node:zlib';
import type { Picture } from '../formats/pixel-art.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const MOST_COLOURS = 256;
/** Eight bits a pixel, from a palette; the usual compression and filtering; not interlaced. */
const FORMAT = Buffer.of(8, 3, 0, 0, 0);

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([word(body.length - type.length), body, word(crc32(body))]);
}

/** A PNG with a palette, which pngjs cannot write. For the atlas it is a third smaller. */
export function encodeIndexedPng({ width, height, pixels }: Picture): Buffer {
  const colours = [...new Set(pixels)];
  if (colours.length > MOST_COLOURS) throw new Error(`A palette holds ${MOST_COLOURS} colours, not ${colours.length}`);
  const indexes = new Map(colours.map((colour, index) => [colour, index]));
  // Each row starts with a zero, for "not filtered".
  const rows = new Uint8Array((width + 1) * height);
  pixels.forEach((colour, at) => {
    rows[at + Math.floor(at / width) + 1] = indexes.get(colour) as number;
  });
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', word(width), word(height), FORMAT),
    chunk('PLTE', ...colours.map((colour) => word(colour).subarray(0, 3))),
    chunk('tRNS', ...colours.map((colour) => word(colour).subarray(3))),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND'),
  ]);
}
