import { type Rect, type Size, Tile } from '../core/grid.ts';
import type { Random } from '../core/random.ts';
import type { Side } from '../core/sides.ts';
import type { Fill } from './geomorphs/fills/fills.ts';
import type { Door } from './layout.ts';
import type { Params } from './params/declaration.ts';
import type { DigReason, Recorder } from './record.ts';
import type { Scratch } from './scratch.ts';

/** What each carver is given to carve a room with. */
export interface Carving {
  mask: number;
  params: Params;
  /** The caller's choice, which wins over the parameter of that name. */
  fill: Fill | undefined;
  random: Random;
  scratch: Scratch;
  /** The work done so far, which a carver adds to if an attempt can take long. Time would differ between machines. */
  turns: number;
  record: Recorder | undefined;
}

/** Where one geomorph tile lies in a room. */
export interface MosaicPlace extends Rect {
  mask: number;
}

export function doorAt(room: Size, side: Side, { offset, span }: { offset: number; span: number }): Door {
  return side.dx === 0
    ? { side: side.name, x: offset, y: side.dy < 0 ? 0 : room.height - 1, width: span, height: 1 }
    : { side: side.name, x: side.dx < 0 ? 0 : room.width - 1, y: offset, width: 1, height: span };
}

/** A room while it is being carved. It starts solid. */
export class Rock {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
  readonly diggers: Uint8Array;
  /** All plain until the room is carved. */
  readonly ground: Uint8Array;
  readonly doors: Door[] = [];
  /** Empty unless it is laid from tiles. */
  readonly mosaic: MosaicPlace[] = [];
  readonly record: Recorder | undefined;
  /** How many tiles are walkable. */
  open = 0;

  constructor({ width, height }: Size, record?: Recorder) {
    this.width = width;
    this.height = height;
    this.record = record;
    // One buffer, as making it costs more than digging a chamber.
    const area = width * height;
    const buffer = new ArrayBuffer(3 * area);
    this.tiles = new Uint8Array(buffer, 0, area);
    this.diggers = new Uint8Array(buffer, area, area);
    this.ground = new Uint8Array(buffer, 2 * area, area);
    record?.({ type: 'begin', width, height });
  }

  /** Opens what is still wall in the rectangle, and marks it with the mole's id. */
  dig(rect: Rect, mole: number, reason: DigReason): void {
    const { tiles, diggers, width } = this;
    const opened = reason === 'door' ? Tile.Door : Tile.Floor;
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      for (let i = y * width + rect.x, end = i + rect.width; i < end; i++) {
        if (tiles[i] !== Tile.Wall) continue;
        tiles[i] = opened;
        diggers[i] = mole;
        this.open++;
      }
    }
    this.record?.({ ...rect, type: 'dig', mole, reason });
  }

  refill(rect: Rect): void {
    const { tiles, diggers, width } = this;
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      for (let i = y * width + rect.x, end = i + rect.width; i < end; i++) {
        if (tiles[i] !== Tile.Wall) this.open--;
        tiles[i] = Tile.Wall;
        diggers[i] = 0;
      }
    }
    this.record?.({ ...rect, type: 'refill' });
  }

  openDoor(door: Door, mole: number): void {
    this.doors.push(door);
    this.dig({ x: door.x, y: door.y, width: door.width, height: door.height }, mole, 'door');
  }

  /** Copies cells in, row by row: 0 is wall and the rest is floor. The room's border stays shut. */
  lay(rect: Rect, cells: Uint8Array): void {
    const { tiles, width } = this;
    const left = Math.max(rect.x, 1);
    const right = Math.min(rect.x + rect.width, width - 1);
    const bottom = Math.min(rect.y + rect.height, this.height - 1);
    let gained = 0;
    for (let y = Math.max(rect.y, 1); y < bottom; y++) {
      let from = (y - rect.y) * rect.width + left - rect.x;
      for (let i = y * width + left, end = y * width + right; i < end; i++) {
        const tile = cells[from++] === 0 ? Tile.Wall : Tile.Floor;
        gained += tile - tiles[i];
        tiles[i] = tile;
      }
    }
    this.open += gained / Tile.Floor;
  }

  /** Whether the rectangle lies within the border. */
  holds({ x, y, width, height }: Rect): boolean {
    return x > 0 && y > 0 && x + width < this.width && y + height < this.height;
  }
}
