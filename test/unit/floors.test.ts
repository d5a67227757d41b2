import { expect, test } from 'vitest';
import { type Floor, floorToJson, generateFloor, PARAMS, toAscii } from '../../src/index.ts';

const floors = (depth: number, params = {}) =>
  Array.from({ length: 20 }, (_, n) => generateFloor({ seed: `plan-${n}`, depth, params }));
const doorCount = ({ rooms }: Floor) => rooms.reduce((sum, { doors }) => sum + doors.length, 0);

test('floors grow from 6 rooms to 14', () => {
  expect([1, 12, 1_000_000].map((depth) => floors(depth)[0].rooms.length)).toEqual([6, 14, 14]);
});

test('a plan has a loop from 7 rooms up, and its special rooms are dead ends', () => {
  for (let rooms = PARAMS.rooms.min; rooms <= 16; rooms++) {
    for (const floor of floors(1, { rooms })) {
      expect(floor.rooms).toHaveLength(rooms);
      // A plan without a loop has one link fewer than it has rooms.
      expect(doorCount(floor) / 2 >= rooms).toBe(rooms >= 7);
      const specials = floor.rooms.filter(({ kind }) => kind === 'treasure' || kind === 'shop');
      expect(specials.map(({ doors }) => doors.length)).toEqual(rooms >= 7 ? [1, 1] : rooms >= 4 ? [1] : []);
    }
  }
});

test('each floor mixes both styles and several sizes', () => {
  for (const { rooms } of [1, 4, 7, 10].flatMap((depth) => floors(depth))) {
    const ordinary = rooms.filter(({ kind }) => !['treasure', 'shop', 'boss'].includes(kind));
    expect(new Set(ordinary.map(({ style }) => style)).size).toBe(2);
    expect(new Set(rooms.map(({ width }) => width)).size).toBeGreaterThanOrEqual(3);
  }
});

test('a biome lasts three floors and ends with its boss', () => {
  const exits = [1, 2, 3, 4, 6, 9, 12, 13, 15].map((depth) => {
    const { biome, rooms, exit } = generateFloor({ seed: 'bosses', depth });
    return rooms[exit].kind === 'boss' ? `${biome} ${rooms[exit].enemies.map(({ kind }) => kind)}` : biome;
  });
  expect(exits).toEqual([
    ...['cellars', 'cellars', 'cellars ratKing', 'grotto', 'grotto motherMorel', 'crypt owlBishop'],
    ...['forge ironBorer', 'cellars', 'cellars ratKing'],
  ]);
});

test.each([
  ['ember', '  EMBER\t'],
  ['café', 'CAFE\u0301'],
  ['straße', 'STRASSE'],
  ['σοφος', 'ΣΟΦΟΣ'],
  ['42', '４２'],
  ['0', ' 0 '],
  ['塔🐭', '\u3000塔🐭'],
])('the seeds %j and %j give the same floor', (clean, typed) => {
  expect(floorToJson(generateFloor({ seed: typed }))).toEqual(floorToJson(generateFloor({ seed: clean })));
});

test('a floor depends on its seed and depth alone', () => {
  const draw = (seed: string, depth: number) => toAscii(generateFloor({ seed, depth }));
  const first = draw('1', 11);
  expect(new Set([first, draw('11', 1), draw('1', 10), draw('01', 11), draw('0', 11)]).size).toBe(5);
  expect(draw('1', 11)).toBe(first);
});
