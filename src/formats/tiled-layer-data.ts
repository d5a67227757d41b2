import { InputError, quote } from '../core/input-error.ts';
import { FILE } from '../core/json-file.ts';

/** Tiled's names of the compressions that every browser can undo. */
const COMPRESSIONS = new Map<unknown, 'deflate' | 'gzip'>([
  ['zlib', 'deflate'],
  ['gzip', 'gzip'],
]);
/** The top four bits of a tile's number say how it is flipped and turned, which changes no letter. */
const WITHOUT_FLIPS = 0x0fffffff;
const BYTES_A_TILE = 4;

/** It stops once it has more than `most` bytes, so that a small file cannot ask for all memory. */
async function inflate(bytes: Uint8Array<ArrayBuffer>, format: 'deflate' | 'gzip', most: number): Promise<ArrayBuffer> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format)).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let length = 0; length <= most; ) {
    const { done, value } = await reader.read();
    if (done) break;
    parts.push(value);
    length += value.length;
  }
  await reader.cancel();
  return new Blob(parts).arrayBuffer();
}

async function decode(data: string, format: 'deflate' | 'gzip' | undefined, count: number): Promise<number[]> {
  const packed = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
  const bytes = new DataView(format ? await inflate(packed, format, count * BYTES_A_TILE) : packed.buffer);
  return Array.from({ length: Math.ceil(bytes.byteLength / BYTES_A_TILE) }, (_, n) =>
    bytes.getUint32(n * BYTES_A_TILE, true),
  );
}

/** The numbers of the `count` tiles of a layer, row by row, in whichever format Tiled saved them. 0 is no tile. */
export async function gidsOf({ name, data, compression }: Record<string, unknown>, count: number): Promise<number[]> {
  const format = COMPRESSIONS.get(compression);
  if (compression && !format) {
    const advice = 'in Map Properties, set Tile Layer Format to CSV or to Base64 (zlib compressed)';
    throw new InputError(FILE, `is compressed with ${quote(compression)}; ${advice}`);
  }
  const gids = typeof data === 'string' ? await decode(data, format, count).catch(() => null) : data;
  if (!Array.isArray(gids) || gids.length !== count || !gids.every((gid) => gid === gid >>> 0))
    throw new InputError(FILE, `has a damaged layer ${quote(name)}, which does not hold the map's ${count} tiles`);
  return gids.map((gid) => gid & WITHOUT_FLIPS);
}
