import type { Scene } from '../../art/auto-tile.ts';
import { type Point, Tile, tileAt } from '../../core/grid.ts';

/** How many tiles a passage runs on beyond its door, into the dark. */
export const PASSAGE = 3;

export function clamp(value: number, size: number): number {
  return Math.max(0, Math.min(value, size - 1));
}

/** The room with a margin of rock all round, and a passage dug through that from each door. */
export function withPassages(room: Scene): Scene & { tiles: Uint8Array; rubble: Point[] } {
  const width = room.width + 2 * PASSAGE;
  const height = room.height + 2 * PASSAGE;
  const tiles = new Uint8Array(width * height);
  for (let y = -PASSAGE, index = 0; y < room.height + PASSAGE; y++) {
    for (let x = -PASSAGE; x < room.width + PASSAGE; x++, index++) {
      const [nearX, nearY] = [clamp(x, room.width), clamp(y, room.height)];
      const tile = tileAt(room, nearX, nearY);
      tiles[index] = nearX === x && nearY === y ? tile : tile === Tile.Door ? Tile.Floor : Tile.Wall;
    }
  }
  const moved = (points: readonly Point[] = []): Point[] =>
    points.map(({ x, y }) => ({ x: x + PASSAGE, y: y + PASSAGE }));
  const [torches, ore, pockets, rubble] = [room.torches, room.ore, room.pockets, room.rubble].map(moved);
  return { width, height, tiles, torches, ore, pockets, rubble, margin: PASSAGE };
}
