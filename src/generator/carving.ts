import type { Size } from '../core/grid.ts';
import type { Random } from '../core/random.ts';
import type { Side } from '../core/sides.ts';
import type { Door } from './layout.ts';
import type { Params } from './params/declaration.ts';
import type { Recorder } from './record.ts';

/** What each style is given to carve a room with. */
export interface Carving {
  mask: number;
  params: Params;
  random: Random;
  record: Recorder | undefined;
}

export function doorAt(room: Size, side: Side, { offset, span }: { offset: number; span: number }): Door {
  return side.dx === 0
    ? { side: side.name, x: offset, y: side.dy < 0 ? 0 : room.height - 1, width: span, height: 1 }
    : { side: side.name, x: side.dx < 0 ? 0 : room.width - 1, y: offset, width: 1, height: span };
}
