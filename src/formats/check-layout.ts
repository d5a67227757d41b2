import { GROUNDS, Ground } from '../content/ground.ts';
import { regions } from '../core/flood.ts';
import { isBorder, isWalkable, type Point, pointAt, Tile } from '../core/grid.ts';
import { SIDE_BY_NAME, SIDES } from '../core/sides.ts';
import { type AnyRoom, type Floor, maskOf, roomBehind } from '../generator/layout.ts';
import { requireLayout } from '../generator/layout-guards.ts';
import type { RoomJson } from './layout-json.ts';
import { roomFromJson } from './read-layout.ts';

/** A guarantee that a room breaks, and the first tile at which it does. */
export interface Fault extends Point {
  /** One line, fit to show, that names the tile. */
  message: string;
}

/** 1 for each tile of the largest group of `members` that hangs together. */
function mainland(width: number, members: Uint8Array): Uint8Array {
  const largest = regions(width, members, { diagonally: false }).reduce(
    (best, part) => (part.length > best.length ? part : best),
    new Int32Array(),
  );
  const joined = new Uint8Array(members.length);
  for (const index of largest) joined[index] = 1;
  return joined;
}

/** The guarantees that hold at any setting and with any sketch, as far as the room breaks them. */
export function checkRoom(given: AnyRoom | RoomJson<string>): Fault[] {
  const room = 'tiles' in Object(given) ? (given as AnyRoom) : roomFromJson(given);
  requireLayout('room', room, 'room');
  const { width, height, tiles, ground, doors, landing } = room;
  const indexOf = ({ x, y }: Point): number => y * width + x;
  const walkable = tiles.map((tile) => Number(isWalkable(tile)));
  const safe = walkable.map((open, i) => open & Number(!GROUNDS[ground[i]].deadly));
  for (const prop of room.props) safe[indexOf(prop)] = 0;
  const [joined, onFoot] = [mainland(width, walkable), mainland(width, safe)];

  const faults: Fault[] = [];
  const note = (what: string, at: Point | undefined): void => {
    if (at) faults.push({ x: at.x, y: at.y, message: `${what} at tile ${at.x},${at.y}` });
  };
  const firstTile = (holds: (index: number) => boolean): Point | undefined => {
    const index = tiles.findIndex((_, i) => holds(i));
    return index < 0 ? undefined : pointAt(room, index);
  };
  const isOnBorder = (i: number): boolean => isBorder(room, i % width, (i / width) | 0);
  const isOffFloor = (at: Point): boolean => tiles[indexOf(at)] !== Tile.Floor;
  const standing = [...room.enemies, ...room.pedestals, ...room.traps];
  const seen = new Set<number>();

  note(
    'the border has a gap that is not a door',
    firstTile((i) => tiles[i] !== Tile.Wall && tiles[i] !== Tile.Door && isOnBorder(i)),
  );
  note(
    'a door is off the border',
    firstTile((i) => tiles[i] === Tile.Door && !isOnBorder(i)),
  );
  note(
    'the mask has no side for the door',
    doors.find(({ side }) => !(room.mask & SIDE_BY_NAME[side].bit)),
  );
  for (const { bit, name, dx, dy } of SIDES) {
    const middle = { x: ((width - 1) * (dx + 1)) >> 1, y: ((height - 1) * (dy + 1)) >> 1 };
    if (room.mask & bit & ~maskOf(doors)) note(`the mask has side ${name}, but there is no door in the wall`, middle);
  }
  note('there is no floor', joined.includes(1) ? undefined : { x: width >> 1, y: height >> 1 });
  note(
    'floor is cut off',
    firstTile((i) => walkable[i] > joined[i]),
  );
  note(
    'floor lies across chasm, lava or props',
    firstTile((i) => joined[i] === 1 && safe[i] > onFoot[i]),
  );
  note(
    'ground lies off the floor',
    firstTile((i) => ground[i] !== Ground.Plain && tiles[i] !== Tile.Floor),
  );
  const isShutIn = (chest: Point): boolean => SIDES.every(({ dx, dy }) => !onFoot[indexOf(chest) + dy * width + dx]);
  note('a chest cannot be reached', room.chests.find(isShutIn));
  note(
    'an enemy, a pedestal or a trap is not on safe floor',
    standing.find((at) => isOffFloor(at) || !safe[indexOf(at)]),
  );
  note(
    'a prop is not on plain floor',
    room.props.find((at) => isOffFloor(at) || ground[indexOf(at)] !== Ground.Plain),
  );
  note(
    'two things share a place',
    [...standing, ...room.props].find((at) => seen.size === seen.add(indexOf(at)).size),
  );
  const inWalls = [...room.torches, ...room.ore, ...room.pockets];
  note(
    'a torch, ore or a pocket is not in a wall',
    inWalls.find((at) => tiles[indexOf(at)] !== Tile.Wall),
  );
  note('the landing is not on safe floor', landing && !safe[indexOf(landing)] ? landing : undefined);
  return faults;
}

/** What is wrong with how a floor's rooms are joined, and with each room. */
export function checkFloor({ rooms, start, exit }: Pick<Floor<string>, 'rooms' | 'start' | 'exit'>): string[] {
  const faults = rooms.flatMap((room, index) => checkRoom(room).map(({ message }) => `room ${index}: ${message}`));
  const reached = new Set([start]);
  for (const index of reached) {
    for (const { side, x, y } of rooms[index].doors) {
      const behind = roomBehind(rooms, index, side);
      const leadsBack = rooms[behind]?.doors.some((door) => roomBehind(rooms, behind, door.side) === index);
      if (leadsBack) reached.add(behind);
      else faults.push(`room ${index}: a door has no door behind it at tile ${x},${y}`);
    }
  }
  for (const index of rooms.keys()) if (!reached.has(index)) faults.push(`room ${index} cannot be reached`);
  if (!rooms[exit].tiles.includes(Tile.Stairs)) faults.push(`room ${exit} is the exit, but has no stairs`);
  if (rooms[start].enemies.length > 0) faults.push(`room ${start} is the start, but has enemies`);
  return faults;
}
