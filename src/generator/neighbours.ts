import type { Point } from '../core/grid.ts';
import { SIDE_BY_NAME, type SideName } from '../core/sides.ts';

/** The index of the room behind a door of `rooms[from]`. */
export function roomBehind(rooms: readonly { cell: Point }[], from: number, side: SideName): number {
  const { x, y } = rooms[from].cell;
  const { dx, dy } = SIDE_BY_NAME[side];
  return rooms.findIndex(({ cell }) => cell.x === x + dx && cell.y === y + dy);
}
