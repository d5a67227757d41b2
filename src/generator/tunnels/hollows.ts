import { type Rect, type Size, Tile } from '../../core/grid.ts';
import type { Face } from './face.ts';

/** Solid rock all round the room, wider than any look that a mole takes, so that nothing needs clipping. */
const PADDING = 24;
/** Four bytes are read from any byte, and up to 7 bits are shifted away. */
export const LONGEST_LOOK = 24;

const strideOf = ({ width }: Size): number => ((width + 2 * PADDING) >> 3) + 4;

/**
 * The dug tiles, one bit each. Moles ask "is this solid?" far more often than they dig, and here one read answers
 * for a whole row of a rectangle.
 */
export class Hollows {
  private readonly words: DataView;
  private readonly stride: number;

  /** `memory` holds at least `bytesFor(size)`. */
  constructor(size: Size, memory: Uint8Array) {
    this.stride = strideOf(size);
    memory.fill(0, 0, Hollows.bytesFor(size));
    this.words = new DataView(memory.buffer, memory.byteOffset);
  }

  static bytesFor(size: Size): number {
    return strideOf(size) * (size.height + 2 * PADDING);
  }

  set({ x, y, width, height }: Rect, isOpen: boolean): void {
    const { words, stride } = this;
    const bits = ((1 << width) - 1) << (x & 7);
    for (let at = this.byteOf(x, y), end = at + height * stride; at < end; at += stride) {
      const word = words.getInt32(at, true);
      words.setInt32(at, isOpen ? word | bits : word & ~bits, true);
    }
  }

  /** Opens every tile that can be walked on. */
  copy({ tiles, width, height }: Size & { tiles: Uint8Array }): void {
    const { words } = this;
    for (let y = 0, i = 0; y < height; y++) {
      for (let x = 0; x < width; x += 32) {
        let word = 0;
        for (let bit = 0, bits = Math.min(width - x, 32); bit < bits; bit++) word |= +(tiles[i++] > Tile.Chest) << bit;
        words.setInt32(this.byteOf(x, y), word, true);
      }
    }
  }

  setTile(x: number, y: number, isOpen: boolean): void {
    const at = this.byteOf(x, y);
    const others = this.words.getUint8(at) & ~(1 << (x & 7));
    this.words.setUint8(at, others | (+isOpen << (x & 7)));
  }

  isSolid(rect: Rect): boolean {
    return this.openColumns(rect.x, rect.y, rect.height) << (32 - rect.width) === 0;
  }

  isOpen({ x, y, width, height }: Rect): boolean {
    const { words, stride } = this;
    let solid = 0;
    for (let at = this.byteOf(x, y), end = at + height * stride; at < end; at += stride)
      solid |= ~words.getInt32(at, true);
    return (solid >> (x & 7)) << (32 - width) === 0;
  }

  /** How many strips ahead of the face are solid, with `flank` tiles to each side, counted up to `far`. */
  solidAhead({ x, y, heading, span }: Face, flank: number, far: number): number {
    const across = span + 2 * flank;
    if (heading.dx > 0) {
      const open = this.openColumns(x, y - flank, across) | (1 << far);
      return 31 - Math.clz32(open & -open);
    }
    if (heading.dx < 0)
      return Math.min(Math.clz32(this.openColumns(x - far + 1, y - flank, across) << (32 - far)), far);
    const { words } = this;
    const bits = ((1 << across) - 1) << ((x - flank) & 7);
    const forward = heading.dy * this.stride;
    let solid = 0;
    for (let at = this.byteOf(x - flank, y); solid < far && (words.getInt32(at, true) & bits) === 0; at += forward)
      solid++;
    return solid;
  }

  /** Bit n tells whether the tile n to the east of this one is open, for n up to 24. */
  rowAt(x: number, y: number): number {
    return this.words.getInt32(this.byteOf(x, y), true) >> (x & 7);
  }

  /** Bit n tells whether column x + n is open in any of the rows. */
  private openColumns(x: number, y: number, rows: number): number {
    const { words, stride } = this;
    let open = 0;
    for (let at = this.byteOf(x, y), end = at + rows * stride; at < end; at += stride) open |= words.getInt32(at, true);
    return open >> (x & 7);
  }

  private byteOf(x: number, y: number): number {
    return (y + PADDING) * this.stride + ((x + PADDING) >> 3);
  }
}
