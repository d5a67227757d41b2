import { ROOM_KINDS } from '../content/room-kinds.ts';
import { type Point, Tile, tileAt } from '../core/grid.ts';
import { opposite, SIDE_BY_NAME, type SideName } from '../core/sides.ts';
import { centreOf, dot, middleOf, STILL, type Vector } from '../core/vector.ts';
import type { Door } from '../generator/layout.ts';
import { roomBehind } from '../generator/layout.ts';
import { answerMoments } from './combat/reactions.ts';
import { regroup } from './enemies/squads.ts';
import { stockPedestals } from './offers.ts';
import { settleGround } from './room/ground.ts';
import { finishRaids } from './room/raids.ts';
import { lookAround, lookAway } from './space/sight.ts';
import { nearestFit } from './space/terrain.ts';
import { isCleared, isFighting, type RoomState, type Run, roomOf } from './state.ts';
import { emit, type World, worldOf } from './world.ts';

/** Only a first arrival has it, or stepping out and in would renew it. */
const GRACE_STEPS = 50;
/** Leaving a fight undoes it, so it takes a push of this long at the door, which no stray dodge gives. */
const FLEEING_STEPS = 13;

function insideOf(door: Door): Point {
  const { dx, dy } = SIDE_BY_NAME[door.side];
  const { x, y } = middleOf(door);
  return { x: x - dx, y: y - dy };
}

function arrivalIn(room: RoomState): Point {
  const { landing, doors } = room;
  const arrivesThere = landing && (tileAt(room, landing.x, landing.y) !== Tile.Stairs || doors.length === 0);
  return arrivesThere ? centreOf(landing) : insideOf(doors[0]);
}

/** Those left behind recover, the ground settles, and what was in the air is gone. */
function leaveRoom(run: Run): void {
  const world = worldOf(run);
  const { room } = world;
  finishRaids(world);
  settleGround(world);
  regroup(run, room);
  lookAway(room);
  Object.assign(run, { shots: [], telegraphs: [], hazards: [], prompt: null, hitStop: 0 });
}

function firstVisit(world: World): void {
  const { room } = world;
  room.visited = true;
  room.sealed = ROOM_KINDS[room.kind].seals === true && !isCleared(room);
  if (!room.sealed) stockPedestals(world);
}

/** Puts the hero in a room, as near to `near` as a body fits. */
export function placeHero(run: Run, index: number, near?: Point): void {
  const { hero } = run;
  leaveRoom(run);
  run.room = index;
  if (run.phase === 'choosing') run.phase = 'playing';
  const room = roomOf(run);
  const grace = room.visited ? 0 : GRACE_STEPS;
  if (!room.visited) firstVisit(worldOf(run));
  const { x, y } = nearestFit(room, { ...(near ?? arrivalIn(room)), radius: hero.radius });
  Object.assign(hero, {
    x,
    y,
    push: { ...STILL },
    pose: 'idle',
    busy: 0,
    breath: 0,
    leaving: 0,
    grace,
    glide: { ...STILL },
    footing: centreOf({ x, y }),
  });
  answerMoments({ ...worldOf(run), moments: [{ trigger: 'arrive', at: hero }] });
  lookAround(room, hero);
}

export function canTravel(run: Run, index: number): boolean {
  if (run.phase !== 'playing' || index === run.room || !run.rooms[index]?.visited) return false;
  const room = roomOf(run);
  return !room.sealed && !isFighting(room);
}

/** Moves to another room, by a door on the side `by` or else by the map. */
export function enterRoom(world: World, index: number, by: SideName | null): void {
  const { run, hero } = world;
  const room = run.rooms[index];
  const door = by && room.doors.find(({ side }) => side === opposite(SIDE_BY_NAME[by]).name);
  placeHero(run, index, door ? insideOf(door) : undefined);
  world.room = room;
  emit(world, hero, { type: 'roomEntered', by });
  if (room.sealed) emit(world, hero, { type: 'sealed' });
}

/** A door is taken only by heading out through it, and so never by knock-back. */
export function takeDoor(world: World, heading: Vector): void {
  const { run, room, hero } = world;
  const door = room.doors.find(
    ({ x, y, width, height }) => hero.x >= x && hero.x < x + width && hero.y >= y && hero.y < y + height,
  );
  // A parting blow's victim falls at the end of the step, and the hero stays for that.
  const { dx, dy } = door ? SIDE_BY_NAME[door.side] : { dx: 0, dy: 0 };
  hero.leaving = dot(heading, { x: dx, y: dy }) > 0 ? hero.leaving + 1 : 0;
  if (!door || room.enemies.some(({ hp }) => hp === 0)) return;
  const behind = roomBehind(run.rooms, run.room, door.side);
  if (behind >= 0 && hero.leaving > (isFighting(room) ? FLEEING_STEPS : 0)) enterRoom(world, behind, door.side);
}
