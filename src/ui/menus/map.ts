import { ROOM_KINDS } from '../../content/room-kinds.ts';
import { el, fill } from '../../dom/elements.ts';
import { type RoomState, type Run, roomOf } from '../../rules/state.ts';
import { canTravel } from '../../rules/travel.ts';
import { floorPlan } from '../floor-plan.ts';
import { iconOf, MARKS } from '../marks.ts';
import { sprite } from '../sprite.ts';
import type { Ui } from '../ui.ts';
import type { Menu } from './menu-stack.ts';
import { roomChart, roomPicture } from './room-chart.ts';
import { backButton, button, first, panel, statusLine } from './widgets.ts';

function legend(): HTMLElement {
  const entries = Object.entries({ 'ui/hero': 'You', ...MARKS, 'sign/relic': 'Relic', 'sign/gem': 'Gem' });
  return el('ul', 'legend', ...entries.map(([icon, title]) => el('li', {}, sprite(icon), title)));
}

function advice(run: Run): string {
  if (run.rooms.some((_, index) => canTravel(run, index))) return 'Pick a room to travel there.';
  if (roomOf(run).sealed) return 'No travel: the doors are sealed.';
  const alone = run.rooms.filter(({ visited }) => visited).length === 1;
  return alone ? 'You can travel to any room you have seen.' : 'No travel while an enemy is awake.';
}

export function mapMenu(ui: Ui, run: Run): Menu {
  const { host } = ui;
  const view = el('figure', 'room-view');
  const look = (room: RoomState): void => {
    const here = room === roomOf(run);
    const caption = el('figcaption', {}, ROOM_KINDS[room.kind].title, here && ' (you are here)');
    fill(view, el('div', 'well', roomChart(room, here ? run.hero : null)), caption);
  };
  const plan = floorPlan(run, (room, index) => {
    const here = index === run.room;
    const open = here || canTravel(run, index);
    const go = (): void => {
      if (!open) return;
      if (!here) host.send({ travel: index });
      host.resume();
    };
    const icon = here ? 'ui/hero' : iconOf(room);
    const box = button([roomPicture(room), icon ? sprite(icon) : null], go, 'visited');
    box.ariaLabel = `${here ? 'Stay in' : 'Travel to'} room ${index + 1}: ${ROOM_KINDS[room.kind].title}`;
    box.ariaDisabled = String(!open);
    box.addEventListener('focus', () => look(room));
    return here ? first(box) : box;
  });
  look(roomOf(run));
  const floor = el('div', 'floor-view', el('div', 'well', plan), statusLine(advice(run)));
  const menu = panel(
    'map',
    `Floor ${run.depth}`,
    el('div', 'sides', floor, view),
    el('footer', {}, legend(), backButton(ui)),
  );
  return { ...menu, close: () => host.resume() };
}

/** Pauses, and shows the map in place of the pause menu. */
export function openMap(ui: Ui): void {
  const { run, held } = ui.host;
  // A game that the overlay holds does not pause, and so would never close the map.
  if (!run || held) return;
  ui.host.pause();
  ui.menus.show(mapMenu(ui, run));
}
