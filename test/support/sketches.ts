// What a sketch fixes, checked from layout JSON alone, with none of the generator's code.
import type { RoomJson } from '../../src/index.ts';
import { roomFaults } from './guarantees.ts';

export const draw = (text: string) => text.trim().split(/\s+/);

const GROUND_OF = { w: '~', g: ',', i: '-', p: '_' };
const KINDS = { I: 'pillar', K: 'keg', b: 'barrel', u: 'urn', s: 'sack', W: 'water', L: 'lava', G: 'gas' };

/** The promises that an author may set aside by drawing otherwise. */
const AUTHORS_CHOICE = [
  'each side in the mask has one door, and is otherwise wall',
  'a chest is open on exactly one side',
  'ground and props leave each route two tiles wide',
  'nothing deadly or solid is by a place where one must stand',
  'lava is beside no water, ice, growth or prop',
  'a pocket is alone in an inner wall that faces safe floor',
  'no lava pocket is by a door',
];

export const sketchedRoomFaults = (room: RoomJson) =>
  roomFaults(room).filter((fault) => !AUTHORS_CHOICE.includes(fault));

/** The tiles of `rows`, laid with their top left at `corner`, that the room does not have as they are drawn. */
export function changedTiles(room: RoomJson, rows: string[], corner = { x: 0, y: 0 }, plus = '+'): string[] {
  const things = new Map<string, string[]>();
  const note = (points, name) => {
    for (const at of points) things.set(`${at.x},${at.y}`, [...(things.get(`${at.x},${at.y}`) ?? []), name ?? at.kind]);
  };
  note(room.enemies, 'enemy');
  note([...room.props, ...room.pockets], null);
  for (const name of ['traps', 'ore', 'pedestals']) note(room[name], name);
  return rows.flatMap((row, down) =>
    [...row].flatMap((letter, across) => {
      const [x, y] = [corner.x + across, corner.y + down];
      if (letter === '?' || (letter === 'o' && '.>'.includes(room.rows[y][x]))) return [];
      const tile = '#WLG$T'.includes(letter) ? '#' : letter === '+' ? plus : 'C>'.includes(letter) ? letter : '.';
      const ground = GROUND_OF[letter] ?? ('~:=,-_'.includes(letter) ? letter : '.');
      const thing = 'ewgipB'.includes(letter) ? 'enemy' : { ...KINDS, '^': 'traps', $: 'ore', P: 'pedestals' }[letter];
      const found = `${room.rows[y][x]}${room.ground[y][x]}${things.get(`${x},${y}`) ?? ''}`;
      return found === `${tile}${ground}${thing ?? ''}` ? [] : [`${letter} at ${x},${y} is ${found}`];
    }),
  );
}

/** The eight ways of turning and mirroring some rows. The first two are as drawn, and mirrored. */
export function posesOf(rows: string[]): string[][] {
  const mirror = (each: string[]) => each.map((row) => [...row].reverse().join(''));
  const transposed = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  return [rows, rows.toReversed(), transposed, transposed.toReversed()].flatMap((each) => [each, mirror(each)]);
}

/** Which of those a placed piece is, or -1. */
export function poseIn(room: RoomJson, placed: RoomJson['pieces'][number], rows: string[]): number {
  return posesOf(rows).findIndex(
    (pose) =>
      pose.length === placed.height &&
      pose[0].length === placed.width &&
      changedTiles(room, pose, placed, '.').length === 0,
  );
}
