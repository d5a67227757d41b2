import { type Point, pointAt, Tile } from '../core/grid.ts';
import { type RoomState, Sight } from '../rules/state.ts';
import { sprite } from './sprite.ts';

/** What the map marks, by icon, with the most notable first. */
export const MARKS = {
  'ui/stairs': 'Stairs',
  'ui/shop': 'Goods',
  'ui/chest': 'Chest',
  'ui/ore': 'Ore',
  'ui/foe': 'Enemy',
} as const;

interface Mark {
  icon: keyof typeof MARKS;
  at: Point;
}

/** The things in a room that the hero knows of, in the order of `MARKS`. */
export function marksOf(room: RoomState): Mark[] {
  const mark = (icon: Mark['icon'], places: Point[], least: number = Sight.Remembered): Mark[] =>
    places
      .map(({ x, y }) => ({ icon, at: { x: Math.floor(x), y: Math.floor(y) } }))
      .filter(({ at }) => room.sight[at.y * room.width + at.x] >= least);
  const stairs = room.tiles.flatMap((tile, index) => (tile === Tile.Stairs ? [pointAt(room, index)] : []));
  const chests = room.chests.filter(({ open }) => !open);
  return [
    ...mark('ui/stairs', stairs),
    ...mark('ui/shop', room.offers),
    ...mark('ui/chest', chests),
    ...mark('ui/ore', room.ore),
    ...mark('ui/foe', room.enemies, Sight.Visible),
  ];
}

/** The icon that stands for a room on the floor plan, if any of these marks is left in it. */
export function iconOf(room: RoomState, among: readonly string[] = Object.keys(MARKS)): HTMLElement | null {
  const mark = marksOf(room).find(({ icon }) => among.includes(icon));
  return mark ? sprite(mark.icon) : null;
}
