import { sidesOf } from '../core/sides.ts';
import { el, setVariables } from '../dom/elements.ts';
import type { RoomState, Run } from '../rules/state.ts';
import { signOf } from './marks.ts';
import { sprite } from './sprite.ts';

/** The rooms that the hero has been in, and those that their doors lead to. */
function knownRooms({ rooms }: Run): RoomState[] {
  const leadsTo = (from: RoomState, { cell }: RoomState): boolean =>
    sidesOf(from.mask).some(({ dx, dy }) => from.cell.x + dx === cell.x && from.cell.y + dy === cell.y);
  return rooms.filter((room) => room.visited || rooms.some((from) => from.visited && leadsTo(from, room)));
}

/** The known part of the floor as a grid of cells. `boxFor` makes the element that stands for a visited room. */
export function floorPlan(run: Run, boxFor: (room: RoomState, index: number) => HTMLElement): HTMLElement {
  const known = knownRooms(run);
  const here = run.rooms[run.room];
  const xs = known.map(({ cell }) => cell.x);
  const ys = known.map(({ cell }) => cell.y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const cells = known.map((room) => {
    const box = room.visited
      ? boxFor(room, run.rooms.indexOf(room))
      : el('span', 'unvisited', sprite(signOf(room) ?? 'ui/unknown'));
    box.classList.add('room', ...(room === here ? ['here'] : []));
    const doors = room.visited ? sidesOf(room.mask).map(({ name }) => el('span', `door door-${name}`)) : [];
    const cell = el('span', 'cell', ...doors, box);
    cell.style.gridArea = `${room.cell.y - top + 1} / ${room.cell.x - left + 1}`;
    return cell;
  });
  const plan = el('span', 'plan', ...cells);
  const measures = {
    columns: Math.max(...xs) - left + 1,
    rows: Math.max(...ys) - top + 1,
    column: here.cell.x - left,
    row: here.cell.y - top,
  };
  setVariables(plan, measures);
  return plan;
}
