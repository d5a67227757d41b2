import { type FigureName, generateRoom, measureRoom, type Room, type RoomOptions } from '../../src/index.ts';

/** Rooms on a fixed series of seeds, taking the 15 masks in turn. */
export function manyRooms(count: number, options: Partial<RoomOptions> = {}): Room[] {
  return Array.from({ length: count }, (_, n) => generateRoom({ seed: `many-${n}`, mask: 1 + (n % 15), ...options }));
}

export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const figure = (name: FigureName) => (room: Room) => measureRoom(room)[name] ?? 0;
