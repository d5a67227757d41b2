import type { Style } from '../content/bot-styles.ts';
import { UNREACHED } from '../core/flood.ts';
import { pointAt } from '../core/grid.ts';
import { SIDE_BY_NAME } from '../core/sides.ts';
import { centreOf } from '../core/vector.ts';
import type { Door } from '../generator/layout.ts';
import { roomBehind } from '../generator/layout.ts';
import { IDLE, type Intent } from '../rules/intent.ts';
import { isWanted } from '../rules/room/pickups.ts';
import { fieldTo } from '../rules/space/paths.ts';
import { type Run, roomOf, Sight } from '../rules/state.ts';
import { canTravel } from '../rules/travel.ts';
import { wantedOffer } from './looting.ts';
import { closest, stepsTo, walkTo } from './walking.ts';

/** Heads for the nearest floor that it has not seen. */
export function explore(run: Run): Intent | undefined {
  const room = roomOf(run);
  const { sight } = room;
  const field = fieldTo(room, run.hero);
  let best = -1;
  for (let index = 0, least = UNREACHED; index < field.length; index++) {
    if (field[index] >= least || sight[index] !== Sight.Unseen) continue;
    best = index;
    least = field[index];
  }
  return best < 0 ? undefined : walkTo(run, pointAt(room, best));
}

function untriedDoors({ rooms }: Run, index: number): Door[] {
  return rooms[index].doors.filter(({ side }) => rooms[roomBehind(rooms, index, side)]?.visited === false);
}

function isWorthAReturn(run: Run, index: number, style: Style): boolean {
  const room = run.rooms[index];
  if (!room.visited || index === run.room) return false;
  if (style.runs && room.enemies.length > 0) return untriedDoors(run, index).length > 0;
  const heals = isWanted(run.hero, 'heart') && room.pickups.some(({ kind }) => kind === 'heart');
  return heals || wantedOffer(run.hero, room, style) !== undefined || untriedDoors(run, index).length > 0;
}

function walkThrough(run: Run, door: Door): Intent {
  const { dx, dy } = SIDE_BY_NAME[door.side];
  return stepsTo(run, door) === 0 ? { ...IDLE, move: { x: dx, y: dy } } : walkTo(run, door);
}

/** By the map, or on foot while enemies are awake: through the door that is the fewest rooms from the goal. */
function returnTo(run: Run, goal: number): Intent {
  if (canTravel(run, goal)) return { ...IDLE, travel: goal };
  const { rooms } = run;
  const reached = new Set([goal]);
  for (const index of reached) {
    const door = roomOf(run).doors.find(({ side }) => roomBehind(rooms, run.room, side) === index);
    if (door) return walkThrough(run, door);
    for (const { side } of rooms[index].doors) reached.add(Math.max(0, roomBehind(rooms, index, side)));
  }
  return IDLE;
}

/** With this room done: through a new door, or else back to one, and last of all up the stairs. */
export function moveOn(run: Run, style: Style): Intent {
  const door = closest(run, untriedDoors(run, run.room));
  if (door) return walkThrough(run, door);
  const unfinished = run.rooms.findIndex((_, index) => isWorthAReturn(run, index, style));
  if (unfinished >= 0) return returnTo(run, unfinished);
  const { landing } = roomOf(run);
  if (run.room !== run.exit || !landing) return returnTo(run, run.exit);
  return run.prompt === 'stairs' ? { ...IDLE, use: true } : walkTo(run, centreOf(landing));
}
