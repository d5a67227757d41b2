import type { Point, Size } from '../core/grid.ts';
import type { AnyRoom, Floor } from '../generator/layout.ts';

/** What an export shows. */
export type Layout = AnyRoom | Floor<string>;

export interface PlacedRoom extends Point {
  room: AnyRoom;
}

/** A line of text, one tile high, with a tile for each character. */
export interface Caption extends Point {
  text: string;
}

/** Rooms side by side, measured in tiles. */
export interface Arrangement extends Size {
  placed: PlacedRoom[];
  captions: Caption[];
}

/** Tiles between two rooms, and above the top row for its captions. */
export const GAP = 2;

export function isFloor(layout: Layout): layout is Floor<string> {
  return 'rooms' in layout;
}

/** Centres each item in its lane, which is as thick as its thickest item. */
function centreInLanes(lanes: readonly number[], lengths: readonly number[]): { starts: number[]; total: number } {
  const starts: number[] = [];
  let edge = 0;
  for (let lane = 0; lane <= Math.max(...lanes); lane++) {
    const members = [...lanes.keys()].filter((item) => lanes[item] === lane);
    const thickness = Math.max(...members.map((item) => lengths[item]));
    for (const item of members) starts[item] = edge + ((thickness - lengths[item]) >> 1);
    edge += thickness + GAP;
  }
  return { starts, total: edge - GAP };
}

/** Lays a floor's rooms out by cell, in the order of `rooms`. A room on its own fills the whole arrangement. */
export function arrange(layout: Layout): Arrangement {
  if (!isFloor(layout)) {
    return { width: layout.width, height: layout.height, placed: [{ room: layout, x: 0, y: 0 }], captions: [] };
  }
  const { rooms } = layout;
  const across = centreInLanes(
    rooms.map(({ cell }) => cell.x),
    rooms.map(({ width }) => width),
  );
  const down = centreInLanes(
    rooms.map(({ cell }) => cell.y),
    rooms.map(({ height }) => height),
  );
  const placed = rooms.map((room, index) => ({ room, x: across.starts[index], y: GAP + down.starts[index] }));
  const captions = placed.map(({ room, x, y }, index) => ({ text: `${index} ${room.kind}`, x, y: y - 1 }));
  return { width: across.total, height: GAP + down.total, placed, captions };
}
