import { isWalkable, type Point, pointAt, Tile } from '../../core/grid.ts';
import { centreOf } from '../../core/vector.ts';
import { type RoomState, Sight } from '../../rules/state.ts';
import { el, setVariables } from '../dom.ts';
import { sprite } from '../sprite.ts';
import { COLOURS } from '../theme.ts';

function colourOf(tile: number): string {
  if (tile === Tile.Door) return COLOURS.gold;
  return isWalkable(tile) ? COLOURS['umber-4'] : COLOURS['slate-1'];
}

/** The tiles of a room that the hero has seen, at one pixel each. */
export function roomPicture(room: RoomState): HTMLCanvasElement {
  const canvas = el('canvas', { width: room.width, height: room.height });
  const context = canvas.getContext('2d');
  for (const [index, tile] of room.tiles.entries()) {
    if (!context || room.sight[index] === Sight.Unseen) continue;
    const { x, y } = pointAt(room, index);
    context.fillStyle = colourOf(tile);
    context.fillRect(x, y, 1, 1);
  }
  return canvas;
}

/** The picture enlarged, with a mark on each thing worth going back for, and on the hero if present. */
export function roomChart(room: RoomState, hero: Point | null): HTMLElement {
  const mark = (name: string, { x, y }: Point): HTMLElement => {
    const element = sprite(name);
    Object.assign(element.style, { left: `${(x / room.width) * 100}%`, top: `${(y / room.height) * 100}%` });
    return element;
  };
  const markSeen = (name: string, tiles: Point[]): HTMLElement[] =>
    tiles
      .filter(({ x, y }) => room.sight[y * room.width + x] !== Sight.Unseen)
      .map((tile) => mark(name, centreOf(tile)));
  const stairs = room.tiles.flatMap((tile, index) => (tile === Tile.Stairs ? [pointAt(room, index)] : []));
  const chart = el(
    'div',
    'chart',
    roomPicture(room),
    ...markSeen(
      'ui/chest',
      room.chests.filter(({ open }) => !open),
    ),
    ...markSeen('ui/shop', room.offers),
    ...markSeen('ui/stairs', stairs),
    hero && mark('ui/hero', hero),
  );
  setVariables(chart, { columns: room.width, rows: room.height });
  return chart;
}
