import { expect, test } from 'vitest';
import { roomBehind } from '../../src/generator/layout.ts';
import { type Floor, floorToJson, generateFloor, PARAMS, toAscii } from '../../src/index.ts';
import { mean } from '../support/rooms.ts';

const floors = (depth: number, params = {}) =>
  Array.from({ length: 20 }, (_, n) => generateFloor({ seed: `plan-${n}`, depth, params }));
const doorCount = ({ rooms }: Floor) => rooms.reduce((sum, { doors }) => sum + doors.length, 0);

test('floors grow from 5 rooms to 9', () => {
  expect([1, 12, 1_000_000].map((depth) => floors(depth)[0].rooms.length)).toEqual([5, 9, 9]);
});

test('a floor has 3 fights rising to 5, a shop from floor 2 and at most one connector', () => {
  const counts = [1, 2, 3, 4, 7, 10, 12, 1000].map((depth) => {
    const kinds = floors(depth).map(({ rooms }) =>
      [/fight|stairs|boss/, /shop/, /connector/].map((wanted) => rooms.filter(({ kind }) => wanted.test(kind)).length),
    );
    return [...new Set(kinds.map((each) => each.join(' ')))].join();
  });
  expect(counts).toEqual(['3 0 0', '3 1 0', '3 1 0', '4 1 0', '4 1 1', '5 1 1', '5 1 1', '5 1 1']);
});

test('floor 1 has one way on from the start: a fight with no raid, which gives a relic', () => {
  for (const { rooms, start } of floors(1)) {
    expect(rooms[start].doors).toHaveLength(1);
    const first = rooms[roomBehind(rooms, start, rooms[start].doors[0].side)];
    expect(first).toMatchObject({ kind: 'fight', reward: 'relic', raids: [] });
    expect(rooms.filter(({ reward }) => reward === 'relic')).toHaveLength(1);
  }
});

test('fights alone pay, each holds squads, and each floor has a gem', () => {
  const all = [1, 2, 3, 4, 7, 10].flatMap((depth) => floors(depth));
  for (const { rooms } of all) {
    expect(rooms.map(({ reward }) => reward)).toContain('gem');
    for (const { kind, reward, enemies } of rooms) {
      expect(reward !== null).toBe(kind === 'fight' || kind === 'stairs');
      if (reward) expect(enemies.length).toBeGreaterThanOrEqual(2);
      if (kind === 'connector') expect(enemies.length).toBeLessThanOrEqual(1);
    }
  }
  const dealt = all.flatMap(({ rooms }) => rooms).filter(({ reward }) => reward && reward !== 'relic');
  for (const [kind, share] of Object.entries({ gem: 0.42, hearts: 0.29, coins: 0.29 }))
    expect(mean(dealt.map(({ reward }) => Number(reward === kind))), kind).toBeCloseTo(share, 1);
});

test.each([1, 4, 7, 10])('on floor %i the start has ore within 5 steps of the landing, and chests are few', (depth) => {
  for (const { rooms, start } of floors(depth)) {
    const { ore, landing } = rooms[start];
    expect(Math.min(...ore.map(({ x, y }) => Math.abs(x - landing.x) + Math.abs(y - landing.y)))).toBeLessThanOrEqual(
      5,
    );
  }
  const chests = mean(floors(depth).map(({ rooms }) => rooms.flatMap((room) => room.chests).length));
  expect(chests).toBeGreaterThan(1.7);
  expect(chests).toBeLessThan(3.5);
});

test('a plan has a loop from 7 rooms up, and its special rooms are dead ends', () => {
  for (let rooms = PARAMS.rooms.min; rooms <= 16; rooms++) {
    for (const floor of floors(1, { rooms })) {
      expect(floor.rooms).toHaveLength(rooms);
      // A plan without a loop has one link fewer than it has rooms.
      expect(doorCount(floor) / 2 >= rooms).toBe(rooms >= 7);
      const specials = floor.rooms.filter(({ kind }) => kind === 'treasure' || kind === 'shop');
      expect(specials.map(({ doors }) => doors.length)).toEqual(rooms >= 6 ? [1, 1] : rooms >= 4 ? [1] : []);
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
