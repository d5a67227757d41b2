import { Ground } from '../../content/ground.ts';
import { isWalkable, type Point, pointAt, Tile } from '../../core/grid.ts';
import { centreOf } from '../../core/vector.ts';
import { el, setVariables } from '../../dom/elements.ts';
import { type RoomState, Sight } from '../../rules/state.ts';
import { marksOf } from '../marks.ts';
import { sprite } from '../sprite.ts';
import { COLOURS } from '../theme.ts';

/** The pixels of the large chart for each tile. */
const CHART_TILE = 4;

/** The palette's name for each ground that is worth knowing of. */
const GROUND_COLOURS = [
  [Ground.Water, 'water-2'],
  [Ground.Chasm, 'night'],
  [Ground.Lava, 'ember'],
  [Ground.Growth, 'moss-3'],
  [Ground.Ice, 'water-4'],
  [Ground.Paving, 'slate-4'],
] as const;

/** What the hero has seen of a room, at `scale` pixels a tile. No wall is drawn where the way leads on into the dark. */
export function roomPicture(room: RoomState, scale = 1): HTMLCanvasElement {
  const canvas = el('canvas', { width: room.width * scale, height: room.height * scale });
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  const paint = (
    colour: string,
    grown: number,
    matches: (tile: number, seen: boolean, ground: number) => boolean,
  ): void => {
    context.fillStyle = colour;
    for (const [index, tile] of room.tiles.entries()) {
      if (!matches(tile, room.sight[index] !== Sight.Unseen, room.ground[index])) continue;
      const { x, y } = pointAt(room, index);
      context.fillRect(x * scale - grown, y * scale - grown, scale + 2 * grown, scale + 2 * grown);
    }
  };
  const isOpen = (tile: number): boolean => isWalkable(tile) || tile === Tile.Chest;
  const outlined = scale > 1;
  if (outlined) paint(COLOURS['umber-6'], 1, (tile, seen) => seen && isOpen(tile));
  paint(COLOURS.ink, 0, (_, seen) => !seen);
  paint(COLOURS[outlined ? 'umber-3' : 'umber-4'], 0, (tile, seen) => seen && isOpen(tile));
  for (const [kind, colour] of GROUND_COLOURS) paint(COLOURS[colour], 0, (_, seen, ground) => seen && ground === kind);
  paint(COLOURS.gold, 0, (tile, seen) => seen && tile === Tile.Door);
  return canvas;
}

/** The picture enlarged, with its marks, and the hero's if present. */
export function roomChart(room: RoomState, hero: Point | null): HTMLElement {
  const mark = (name: string, { x, y }: Point): HTMLElement => {
    const element = sprite(name);
    Object.assign(element.style, { left: `${(x / room.width) * 100}%`, top: `${(y / room.height) * 100}%` });
    return element;
  };
  const marks = marksOf(room).map(({ icon, at }) => mark(icon, centreOf(at)));
  const chart = el('div', 'chart', roomPicture(room, CHART_TILE), ...marks, hero && mark('ui/hero', hero));
  setVariables(chart, { columns: room.width, rows: room.height });
  return chart;
}
