import { SIDE_BY_NAME } from '../../core/sides.ts';
import { middleOf } from '../../core/vector.ts';
import { roomBehind } from '../../generator/layout.ts';
import { signOf } from '../../ui/marks.ts';
import { Depth } from './depths.ts';
import type { Frame } from './frame.ts';

/** A sign stands this many tiles outside its door, where nothing can stand before it. */
const OUTSIDE = 1.2;
/** From the board's foot to its middle, in pixels. */
const MIDDLE = 11;

/** Each door that has been seen shows what waits behind it. */
export function paintDoorSigns({ stage, run, room }: Frame): void {
  for (const door of room.doors) {
    const behind = run.rooms[roomBehind(run.rooms, run.room, door.side)];
    const sign = behind && signOf(behind);
    if (!sign) continue;
    const { x, y } = middleOf(door);
    const { dx, dy } = SIDE_BY_NAME[door.side];
    const at = { x: x + dx * OUTSIDE, y: y + dy * OUTSIDE };
    const alpha = Math.min(1, stage.light.seenAt({ x, y })) * (room.sealed ? 0.4 : 1);
    stage.painter.paint('prop/signboard', at, { depth: Depth.glows + 1, alpha, lift: -MIDDLE });
    stage.painter.paint(sign, at, { depth: Depth.glows + 2, alpha });
  }
}
