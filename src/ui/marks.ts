import { rewardSign } from '../art/sprite-names.ts';
import { ROOM_KINDS } from '../content/room-kinds.ts';
import { type Point, pointAt, Tile } from '../core/grid.ts';
import { type RoomState, Sight } from '../rules/state.ts';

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

/** What a room still holds for the hero, as its doors and the map show it from outside. */
export function signOf({ kind, visited, sealed, reward, offers }: RoomState): string | null {
  const { place, stock } = ROOM_KINDS[kind];
  if (place.at === 'exit') return place.onBossFloor && (sealed || !visited) ? 'ui/skull' : 'ui/stairs';
  if (reward) return rewardSign(reward);
  if (stock) return visited && offers.length === 0 ? null : stock.forSale ? 'ui/shop' : 'ui/chest';
  return offers.length > 0 ? rewardSign(offers[0].goods.type === 'relic' ? 'relic' : 'gem') : null;
}

/** The icon that stands for a room on the floor plan: its sign, or else the most notable thing left in it. */
export function iconOf(room: RoomState): string | undefined {
  return signOf(room) ?? marksOf(room)[0]?.icon;
}
