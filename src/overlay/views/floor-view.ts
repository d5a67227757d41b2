import type { Point, Rect } from '../../core/grid.ts';
import { opposite, SIDE_BY_NAME } from '../../core/sides.ts';
import { middleOf } from '../../core/vector.ts';
import { el } from '../../dom/elements.ts';
import { type Arrangement, arrange, GAP, type PlacedRoom } from '../../formats/arrangement.ts';
import type { Door, Floor } from '../../generator/layout.ts';
import { roomBehind } from '../../generator/layout.ts';
import { placeHero } from '../../rules/travel.ts';
import { Ink } from '../drawing/colours.ts';
import { box, line, widthOf, write } from '../drawing/marks.ts';
import { drawPlan, PLAN_LEGEND } from '../drawing/plan-canvas.ts';
import { contains, type Pen, pixels, Sheet } from '../drawing/sheet.ts';
import { wholeFloor } from '../preview.ts';
import type { View } from '../tabs.ts';
import { legend, note } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';
import { figuresOf } from './figure-list.ts';

const rectOf = ({ x, y, room }: PlacedRoom): Rect => ({ x, y, width: room.width, height: room.height });

function paintPassages(pen: Pen, { rooms }: Floor, placed: readonly PlacedRoom[]): void {
  const mouth = (index: number, door: Door): Point => {
    const { x, y } = middleOf(door);
    return { x: placed[index].x + x, y: placed[index].y + y };
  };
  for (const [index, { doors }] of rooms.entries()) {
    for (const door of doors) {
      const behind = roomBehind(rooms, index, door.side);
      const facing = rooms[behind].doors.find(({ side }) => side === opposite(SIDE_BY_NAME[door.side]).name);
      if (facing && behind > index) line(pen, [mouth(index, door), mouth(behind, facing)], PLAN_LEGEND.door);
    }
  }
}

/** Where a caption has no space above its room, the room's number stands in its corner. */
function paintCaptions(pen: Pen, { captions, placed }: Arrangement): void {
  const rise = pixels(pen, 6);
  for (const [index, { text }] of captions.entries()) {
    const { x, y, room } = placed[index];
    if (rise <= GAP && widthOf(pen, text) <= room.width) write(pen, text, { x, y: y - rise, align: 'left' });
    else write(pen, String(index), { x, y: y + rise, align: 'left' });
  }
}

/** Every room of the floor. A click goes to one. */
export function floorView(bench: Workbench, showRoom: () => void): View {
  const sheet = new Sheet('The whole floor', refresh);
  const summary = note();
  const figures = el('span', 'o-facts');
  let placed: PlacedRoom[] = [];
  let pointedAt = -1;

  function refresh(): void {
    const floor = wholeFloor(bench.preview);
    const arrangement = arrange(floor);
    const pen = sheet.frame(arrangement);
    placed = arrangement.placed;
    paintPassages(pen, floor, placed);
    for (const [index, each] of placed.entries()) {
      drawPlan(pen, each.room, each);
      if (index === bench.setup.room) box(pen, rectOf(each), Ink.gold);
      if (index === pointedAt) box(pen, rectOf(each), Ink.chalk);
    }
    paintCaptions(pen, arrangement);
    const room = floor.rooms[pointedAt];
    figures.replaceChildren(...(room ? figuresOf(room) : []));
    summary.textContent = room
      ? `Room ${pointedAt}: ${room.kind}, ${room.style}, ${room.width}x${room.height}.`
      : `Floor ${floor.depth} has ${floor.rooms.length} rooms. Click one to go there.`;
  }

  const roomAt = (event: MouseEvent): number =>
    placed.findIndex((each) => contains(rectOf(each), sheet.pointOf(event)));

  function pointAt(index: number): void {
    if (index === pointedAt) return;
    pointedAt = index;
    sheet.element.style.cursor = index < 0 ? '' : 'pointer';
    refresh();
  }

  sheet.element.onpointermove = (event): void => pointAt(roomAt(event));
  sheet.element.onpointerleave = (): void => pointAt(-1);
  sheet.element.onclick = (event): void => {
    const room = roomAt(event);
    if (room < 0) return;
    // On the same floor the run goes on, with its dead enemies and open chests.
    if (bench.setup.room === null || bench.showsOther) bench.look({ ...bench.preview.setup, room });
    else bench.cheat((run) => placeHero(run, room));
    showRoom();
  };
  const controls = el('div', {}, legend(PLAN_LEGEND), summary, figures);
  return { name: 'Floor', picture: sheet.element, controls, refresh };
}
