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

/** Anything in a file may be missing or of another type. */
export type Entry = Record<string, unknown>;

/** Undoes the Base64 and the compression of a layer's data. It throws, or stops early, past `most` bytes. */
export type Inflate = (data: string, most: number) => Uint8Array;

const fromBase64 = (data: string): Uint8Array<ArrayBuffer> => Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));

async function inflateStream(data: string, format: 'deflate' | 'gzip', most: number): Promise<Uint8Array> {
  const reader = new Blob([fromBase64(data)]).stream().pipeThrough(new DecompressionStream(format)).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let length = 0; length <= most; ) {
    const { done, value } = await reader.read();
    if (done) break;
    parts.push(value);
    length += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** A browser inflates only in the background, so there it is done before the map is read. Damaged data gives no bytes. */
export async function inflateAhead(layers: readonly Entry[], count: number): Promise<Inflate> {
  const inflated = new Map<string, Uint8Array | null>();
  for (const { data, compression } of layers) {
    const format = COMPRESSIONS.get(compression);
    if (format && typeof data === 'string')
      inflated.set(data, await inflateStream(data, format, count * BYTES_A_TILE).catch(() => null));
  }
  return (data) => inflated.get(data) ?? new Uint8Array();
}

/** Null if the data is damaged. */
function decode(data: string, inflate: Inflate, count: number): number[] | null {
  try {
    const { buffer, byteOffset, length } = inflate(data, count * BYTES_A_TILE);
    const view = new DataView(buffer, byteOffset, length);
    return Array.from({ length: Math.ceil(length / BYTES_A_TILE) }, (_, n) => view.getUint32(n * BYTES_A_TILE, true));
  } catch {
    return null;
  }
}

/** The numbers of the `count` tiles of a layer, row by row, in whichever format Tiled saved them. 0 is no tile. */
export function gidsOf({ name, data, compression }: Entry, count: number, inflate: Inflate): number[] {
  const format = COMPRESSIONS.get(compression);
  if (compression && !format) {
    const advice = 'in Map Properties, set Tile Layer Format to CSV or to Base64 (zlib compressed)';
    throw new InputError(FILE, `is compressed with ${quote(compression)}; ${advice}`);
  }
  const gids = typeof data === 'string' ? decode(data, format ? inflate : fromBase64, count) : data;
  if (!Array.isArray(gids) || gids.length !== count || !gids.every((gid) => gid === gid >>> 0))
    throw new InputError(FILE, `has a damaged layer ${quote(name)}, which does not hold the map's ${count} tiles`);
  return gids.map((gid) => gid & WITHOUT_FLIPS);
}
