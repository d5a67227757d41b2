import { describe, expect, test } from 'vitest';
import {
  checkRoom,
  floorFromJson,
  floorToJson,
  generateFloor,
  generateMap,
  generateRoom,
  measureRoom,
  regionsOf,
  roomFromJson,
  roomToJson,
  toAscii,
  toSketch,
  toTiled,
} from '../../src/index.ts';
import { draw } from '../support/sketches.ts';

const SEEDS = Array.from({ length: 30 }, (_, n) => `library-${n}`);
const ROOMS = SEEDS.flatMap((seed, n) => generateFloor({ seed, depth: 1 + (n % 12) }).rooms);

describe('spawns', () => {
  const spawns = [{ kind: 'drone', weight: 3 }, { kind: 'constructor' }, { kind: 'ghost', weight: 0 }];

  test('fill every post by their weights, with no followers or raids, and move no wall', () => {
    const floors = SEEDS.map((seed) => generateFloor({ seed, depth: 3, spawns }));
    const rooms = floors.flatMap((floor) => floor.rooms);
    const posts = rooms.flatMap(({ enemies }) => enemies);
    expect(new Set(posts.map(({ kind }) => kind))).toEqual(new Set(['drone', 'constructor']));
    expect(posts.filter(({ kind }) => kind === 'drone').length / posts.length).toBeCloseTo(0.75, 1);
    expect([...posts.flatMap(({ followers }) => followers), ...rooms.flatMap(({ raids }) => raids)]).toEqual([]);
    const walls = (room) => roomToJson(room).rows.join().replaceAll('C', '#');
    expect(walls(generateRoom({ seed: 'a', spawns }))).toBe(walls(generateRoom({ seed: 'a' })));
  });

  test('go through every export', () => {
    const map = generateMap({ seed: 'a', columns: 4, rows: 4, spawns });
    expect(JSON.stringify(toTiled(map))).toContain('"drone"');
    expect(toAscii(map, { details: true })).toContain(': drone');
    expect(
      toSketch(map)
        .join()
        .match(/[ewgip]/g),
    ).toHaveLength(map.enemies.length);
    expect(roomFromJson(roomToJson(map)).enemies).toEqual(map.enemies);
  });

  test.each([
    [{ drone: 1 }, 'spawns must be a list of { kind, weight }, not an object'],
    [[], 'spawns must have an entry with a weight above 0'],
    [[{ kind: 7 }], 'spawns[0].kind must be a name, not 7'],
    [[{ kind: 'a', weight: -1 }], 'spawns[0].weight must be a number from 0 to 1000000, not -1'],
    [[{ kind: 'a', wieght: 1 }], 'spawns[0] has no key "wieght"'],
  ])('are refused as %j', (given, message) =>
    expect(() => generateRoom({ seed: 'a', spawns: given })).toThrow(message),
  );
});

test.each(['tunnels', 'geomorph'])('a bare %s room has the same walls, and nothing else', (style) => {
  for (const seed of SEEDS) {
    const [bare, full] = [true, false].map((bare) => generateRoom({ seed, style, bare }));
    const chestsAsEither = roomToJson(full).rows.join().replace(/[.+]/g, '\\$&').replaceAll('C', '[#.]');
    expect(toSketch(bare).join()).toMatch(new RegExp(`^${chestsAsEither}$`));
    expect(bare.raids).toEqual([]);
  }
});

describe('reading JSON back', () => {
  test('gives the same room and the same floor', () => {
    for (const room of ROOMS) {
      const read = roomFromJson(JSON.parse(JSON.stringify(roomToJson(room))));
      expect(roomToJson(read)).toEqual(roomToJson(room));
      expect([read.doors, new Set(read.chests)]).toEqual([room.doors, new Set(room.chests)]);
      expect(measureRoom(read)).toEqual({ ...measureRoom(room), attempts: 1 });
    }
    const json = floorToJson(generateFloor({ seed: 'a', depth: 6 }));
    expect(floorToJson(floorFromJson(json))).toEqual(json);
  });

  test('needs no key that was added since the first release', () => {
    const { ground, props, pockets, raids, reward, pieces, ...old } = roomToJson(generateRoom({ seed: 'a' }));
    const read = roomFromJson({ ...old, enemies: old.enemies.map(({ x, y, kind }) => ({ x, y, kind })) });
    expect(roomToJson(read)).toMatchObject({ rows: old.rows, props: [], reward: null });
    expect(checkRoom(read)).toEqual([]);
  });

  test.each([
    [{ rows: undefined }, 'rows must be a list, not null'],
    [{ rows: ['#+#', '#.', '###'] }, 'rows[1] must have 3 tiles, not 2'],
    [{ rows: ['#+#', '#e#', '###'] }, 'rows has an unknown letter "e" at tile 1,1'],
    [{ ground: ['...'] }, 'ground must have 3 rows, not 1'],
    [{ enemies: [{ x: 3, y: 1, kind: 'rat' }] }, 'enemies[0].x must be a whole number from 0 to 2, not 3'],
    [{ props: [{ x: 1, y: 1, kind: 'sofa' }] }, 'props[0].kind must be one of pillar'],
    [{ rooms: [] }, "must not be a floor's"],
  ])('refuses %j', (keys, message) =>
    expect(() => roomFromJson({ rows: ['#+#', '#.#', '###'], ...keys })).toThrow(message),
  );
});

describe('checkRoom', () => {
  const rows = draw('##++#### #......# #......# ####.### #......# ########');
  const edited = (grid: string[], y: number, row: string) => grid.with(y, row);
  const plain = rows.map(() => '........');
  const at = (x: number, y: number, kind = 'keg') => ({ x, y, kind });

  test('finds nothing in what the generator makes', () => expect(ROOMS.flatMap(checkRoom)).toEqual([]));

  test.each([
    ['floor is cut off at tile 1,4', { rows: edited(rows, 3, '########') }],
    ['the border has a gap that is not a door at tile 0,1', { rows: edited(rows, 1, '.......#') }],
    ['a door is off the border at tile 4,3', { rows: edited(rows, 3, '####+###') }],
    ['the mask has side S, but there is no door in the wall at tile 3,5', { mask: 9 }],
    ['the mask has no side for the door at tile 2,0', { mask: 0 }],
    ['floor lies across chasm, lava or props at tile 1,4', { ground: edited(plain, 3, '....:...') }],
    ['floor lies across chasm, lava or props at tile 1,4', { props: [at(4, 3)] }],
    ['ground lies off the floor at tile 1,3', { ground: edited(plain, 3, '.~......') }],
    ['a chest cannot be reached at tile 1,4', { rows: edited(rows, 4, '#C#....#') }],
    ['an enemy, a pedestal or a trap is not on safe floor at tile 1,3', { enemies: [at(1, 3)] }],
    ['two things share a place at tile 1,1', { enemies: [at(1, 1), at(1, 1)] }],
    ['a prop is not on plain floor at tile 1,3', { props: [at(1, 3)] }],
    ['a torch, ore or a pocket is not in a wall at tile 1,1', { ore: [at(1, 1)] }],
    ['the landing is not on safe floor at tile 1,3', { landing: at(1, 3) }],
  ])('finds that %s', (message, keys) => expect(checkRoom({ rows, ...keys })).toMatchObject([{ message }]));
});

describe('regionsOf', () => {
  test('tells chambers, corridors and dead ends apart, and knows which touch', () => {
    const expected = draw(`
      #####################
      #AAAAA#######BBBBB###
      AAAAAAcccccccBBBBB###
      AAAAAAcccccccBBBBBB##
      #AAAAA##ee###BBBBB###
      ########ee#####dd####
      ########ee#####dd####
      ####eeeeee#####dd####
      ####eeeeee#####dd####
      ###############dd####`);
    const rows = expected.map((row, y) => row.replace(/\w/g, (_, x) => (x === 0 || y === 9 ? '+' : '.')));
    const regions = regionsOf(roomFromJson({ rows }));
    const found = rows.map((row) => [...row]);
    for (const [n, { tiles }] of regions.entries()) for (const { x, y } of tiles) found[y][x] = 'ABcde'[n];
    expect(found.map((row) => row.join(''))).toEqual(expected);
    expect(regions).toMatchObject([
      { kind: 'chamber', x: 0, y: 1, width: 6, height: 4, neighbours: [2], doors: [0] },
      { kind: 'chamber', neighbours: [2, 3], doors: [] },
      { kind: 'corridor', neighbours: [0, 1, 4] },
      { kind: 'corridor', neighbours: [1], doors: [1] },
      { kind: 'deadEnd', x: 4, y: 4, width: 6, height: 5, neighbours: [2] },
    ]);
  });

  test('gives each walkable tile to one region, and has the chambers that the figures count', () => {
    for (const room of ROOMS) {
      const regions = regionsOf(room);
      const tiles = regions.flatMap((region) => region.tiles.map(({ x, y }) => y * room.width + x));
      expect(tiles.sort((a, b) => a - b)).toEqual([...room.tiles.keys()].filter((i) => room.tiles[i] > 1));
      expect(regions.filter(({ kind }) => kind === 'chamber')).toHaveLength(measureRoom(room).chambers);
      for (const { kind, doors } of regions) if (kind === 'deadEnd') expect(doors).toEqual([]);
    }
  });
});
