import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shippedPieces } from '../../src/disk/shipped-pieces.ts';
import {
  checkRoom,
  floorToJson,
  generateFloor,
  generateMap,
  generateRoom,
  geomorphTile,
  InputError,
  pieceToText,
  readPiece,
  roomToJson,
} from '../../src/index.ts';
import { Chart, floorFaults, roomFaults, shippedRoomFaults } from '../support/guarantees.ts';
import { draw, poseIn, posesOf, sketchedRoomFaults } from '../support/sketches.ts';

const STYLES = ['tunnels', 'geomorph'] as const;
const SEEDS = Array.from({ length: 80 }, (_, n) => `piece-${n}`);

const DEN = draw(`
  #++#####
  #..~~..#
  #..~~..+
  #K...e.+
  ########`);
const pieceOf = (rows: string[], ...keys: string[]) => readPiece(['name: den', ...keys, '', ...rows].join('\n'));

describe.each(STYLES)('in the %s style', (style) => {
  const roomsWith = (...keys: string[]) =>
    SEEDS.map((seed) =>
      roomToJson(generateRoom({ seed, style, width: 29, height: 21, pieces: [pieceOf(DEN, ...keys)] })),
    );
  const posesIn = (rooms) => [...new Set(rooms.map((room) => poseIn(room, room.pieces[0], DEN)))].sort();

  test('a piece is placed whole in all eight ways, and the guarantees hold', () => {
    const rooms = roomsWith();
    expect(posesIn(rooms)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(rooms.flatMap(shippedRoomFaults)).toEqual([]);
  });

  test('each entrance leads on, to more than a stub', () => {
    for (const room of roomsWith('turning: no')) {
      const [{ x, y, width, height }] = room.pieces;
      const outside = new Chart(
        room.rows.map((row, n) =>
          n >= y && n < y + height ? row.slice(0, x) + '#'.repeat(width) + row.slice(x + width) : row,
        ),
      );
      const porches = [outside.place({ x: x + 1, y: y - 1 }), outside.place({ x: x + width, y: y + 2 })];
      for (const [n, porch] of porches.entries()) {
        const reached = outside.walk([porch]);
        const leadsOn =
          reached.size >= 40 || reached.has(porches[1 - n]) || outside.find('+').some((at) => reached.has(at));
        expect(leadsOn, room.rows.join('\n')).toBe(true);
      }
    }
  });

  test('turning and weight are as the piece says', () => {
    expect(posesIn(roomsWith('turning: no'))).toEqual([0]);
    expect(posesIn(roomsWith('turning: mirror'))).toEqual([0, 1]);
    const placed = roomsWith('weight: 0.25').filter(({ pieces }) => pieces.length > 0).length;
    expect(placed).toBeGreaterThan(10);
    expect(placed).toBeLessThan(30);
  });
});

test('a random piece is refused, or is kept whole in a room that keeps the guarantees', () => {
  const letters = fc.constantFrom(...'......????###o~:eCKW^T$');
  const rows = fc
    .tuple(
      fc.integer({ min: 3, max: 7 }),
      fc.integer({ min: 3, max: 7 }),
      fc.nat(15),
      fc.array(letters, { minLength: 49, maxLength: 49 }),
    )
    .map(([width, height, mask, drawn]) =>
      Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => {
          const [inColumn, inRow] = [Math.abs(2 * x + 1 - width) < 2, Math.abs(2 * y + 1 - height) < 2];
          const sides = [y === 0 && inColumn, x === 0 && inRow, x === width - 1 && inRow, y === height - 1 && inColumn];
          return sides.some((isOn, bit) => isOn && mask & (1 << bit)) ? '+' : drawn[y * 7 + x];
        }).join(''),
      ),
    );
  let placed = 0;
  const property = fc.property(rows, fc.constantFrom(...STYLES), fc.boolean(), fc.nat(), (drawn, style, isTile, n) => {
    let piece: ReturnType<typeof readPiece>;
    try {
      piece = pieceOf(drawn, `tile: ${isTile && style === 'geomorph'}`);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return;
    }
    const params = { corridorWidth: 1 + (n % 3), tileSize: 7, roughness: n % 2 };
    const room = roomToJson(generateRoom({ seed: `p${n}`, style, width: 45, height: 31, params, pieces: [piece] }));
    expect([...sketchedRoomFaults(room), ...checkRoom(room)]).toEqual([]);
    for (const at of room.pieces) expect(poseIn(room, at, drawn)).not.toBe(-1);
    placed += room.pieces.length;
  });
  fc.assert(property, { seed: 13, numRuns: Number(process.env.SKETCH_RUNS ?? 1200) });
  expect(placed).toBeGreaterThan(300);
});

describe('on a floor', () => {
  const namesOn = (options) =>
    new Set(
      SEEDS.slice(0, 20).flatMap((seed) =>
        generateFloor({ seed, ...options }).rooms.flatMap(({ pieces }) => pieces.map(({ name }) => name)),
      ),
    );

  test.each(shippedPieces())('the shipped $name keeps every guarantee of the shipped tuning', (piece) => {
    let placed = 0;
    for (const [n, seed] of SEEDS.slice(0, 24).entries()) {
      const options = { seed, depth: piece.floors[0][0] + 1, biome: piece.biomes[n % piece.biomes.length] };
      const floor = floorToJson(generateFloor({ ...options, pieces: [{ ...piece, weight: 100 }] }));
      expect(floorFaults(floor, shippedRoomFaults)).toEqual([]);
      placed += floor.rooms.filter((room) => room.pieces.some((at) => poseIn(room, at, piece.rows) >= 0)).length;
    }
    expect(placed).toBeGreaterThan(40);
  });

  test('a piece keeps to its biomes and floors', () => {
    const pieces = [pieceOf(DEN, 'biomes: Grotto, crypt', 'floors: 2-4, 9+')];
    const met = [3, 4, 5, 8, 9, 10].filter((depth) => namesOn({ depth, pieces }).has('den'));
    expect(met).toEqual([4, 9]);
  });

  test("one's own pieces join the game's, and replace those of the same name, in any order", () => {
    expect(namesOn({ depth: 2 })).toEqual(new Set(shippedPieces().map(({ name }) => name)));
    expect(namesOn({ depth: 2, pieces: shippedPieces().map((piece) => ({ ...piece, weight: 0 })) }).size).toBe(0);
    const copies = JSON.parse(JSON.stringify(shippedPieces())).reverse();
    for (const seed of SEEDS.slice(0, 9))
      expect(generateFloor({ seed, depth: 2, pieces: copies })).toEqual(generateFloor({ seed, depth: 2 }));
  });

  test('a room grows to hold a whole arena, but the first fight has no piece', () => {
    const arena = [
      `${'#'.repeat(23)}++${'#'.repeat(23)}`,
      ...new Array(30).fill(`#${'o'.repeat(46)}#`),
      '#'.repeat(48),
    ];
    for (const seed of SEEDS.slice(0, 6)) {
      const floor = floorToJson(generateFloor({ seed, pieces: [pieceOf(arena, 'weight: 1000')] }));
      expect(floorFaults(floor)).toEqual([]);
      for (const room of floor.rooms) {
        const poses = room.pieces.map((at) => poseIn(room, at, arena) >= 0);
        expect(poses).toEqual(room.reward && room.reward !== 'relic' ? [true] : []);
      }
    }
  });
});

describe('an authored tile', () => {
  const BEND = draw(`
    ###++###
    #......#
    #.#..#.#
    #......+
    #......+
    #.#..#.#
    #......#
    ########`);
  const pieces = [pieceOf(BEND, 'tile: yes')];
  const BENDS = [1 + 2, 1 + 4, 2 + 8, 4 + 8];

  test('is used at every inner place of a map that has its mask, and nowhere else', () => {
    for (const seed of SEEDS.slice(0, 10)) {
      const places = [];
      const record = (step) => step.type === 'tile' && step.stage === 'fill' && places.push(step);
      const map = roomToJson(
        generateMap({ seed, columns: 7, rows: 6, tileWidth: 8, tileHeight: 8, mask: 1, pieces, record }),
      );
      const corners = (list) => list.filter(({ y }) => y > 0).map(({ x, y }) => [x, y]);
      expect(corners(map.pieces)).toEqual(corners(places.slice(-42).filter(({ mask }) => BENDS.includes(mask))));
      expect(map.pieces.length).toBeGreaterThan(4);
      for (const at of map.pieces) expect(poseIn(map, at, BEND)).not.toBe(-1);
      expect(roomFaults(map)).toEqual([]);
    }
  });

  test('is used in geomorph rooms, and never by moles', () => {
    const count = (style) => SEEDS.slice(0, 20).flatMap((seed) => generateRoom({ seed, style, pieces }).pieces).length;
    expect(count('geomorph')).toBeGreaterThan(10);
    expect(count('tunnels')).toBe(0);
  });

  test('takes its place in the set of 16', () => {
    const drawn = posesOf(BEND).map((pose) => pose.join().replaceAll('+', '.'));
    const tiles = Array.from({ length: 16 }, (_, mask) =>
      geomorphTile({ seed: 'set', mask, width: 8, height: 8, pieces }),
    );
    expect(tiles.filter(({ rows }) => drawn.includes(rows.join())).map(({ mask }) => mask)).toEqual(BENDS);
  });
});

describe('reading', () => {
  const TEXT = [
    'name: den',
    'biomes: grotto, crypt',
    'floors: 2-4, 9+',
    'weight: 0.5',
    'turning: mirror',
    '',
    ...DEN,
  ].join('\n');

  test('gives each key, and writing gives it back', () => {
    const piece = readPiece(TEXT);
    const floors = [
      [2, 4],
      [9, 1_000_000],
    ];
    expect(piece).toEqual({
      name: 'den',
      biomes: ['grotto', 'crypt'],
      floors,
      weight: 0.5,
      turning: 'mirror',
      tile: false,
      rows: DEN,
    });
    expect(readPiece(pieceToText(piece))).toEqual(piece);
  });

  test('a byte-order mark, CRLF, spaces, empty lines and the case of a key make no difference', () => {
    const typed = `\uFEFF\r\n${TEXT.replace('weight:', 'Weight :').replaceAll('\n', ' \t\r\n\r\n')}\r\n`;
    expect(readPiece(typed)).toEqual(readPiece(TEXT));
  });

  test.each([
    [
      'weight',
      'wieght',
      `piece's key at line 4 must be one of name, biomes, floors, weight, turning, tile, not "wieght"`,
    ],
    ['weight: 0.5', 'name: lair', 'piece has a second name at line 4'],
    ['weight: 0.5', 'weight 0.5', 'piece has "weight 0.5" at line 4, which is neither "key: value" nor a row'],
    ['0.5', '0,5', `piece's weight at line 4 must be a number from 0 to 1000000, not "0,5"`],
    ['crypt', 'attic', `piece's biomes at line 2 must be one of cellars, grotto, crypt, forge, not "attic"`],
    ['2-4', '4-2', `piece's floors at line 3 must be floors from 1, such as 3, 2-5 or 7+, not "4-2, 9+"`],
    ['mirror', 'maybe', `piece's turning at line 5 must be one of yes, mirror, no, not "maybe"`],
    ['#K..', '#K.', 'piece has a row of 7 tiles at line 10, where the others have 8'],
    ['#K..', '#K+.', 'piece has an entrance off the edge at line 10, column 3 (tile 2,3)'],
    ['e.+', 'e:+', 'piece has an entrance that is blocked by the chasm at line 10, column 7 (tile 6,3)'],
    ['e.+', '>.+', "piece has the stairs at line 10, column 6 (tile 5,3); that belongs in a room's sketch"],
    [/(?<!9)\+/g, '#', 'piece has floor that cannot be joined to the rest at line 8, column 2 (tile 1,1)'],
    ['turning: mirror', 'tile: yes', 'piece has an entrance off the middle of its side at line 7, column 2'],
    [/^[^#]*/, '', 'piece must begin with a line such as "name: shrine" at line 1'],
    [/#.*/s, '#'.repeat(49), 'piece must have sides of 1 to 48 tiles, not 49x1'],
  ])('refuses %s changed to %s', (from, to, message) =>
    expect(() => readPiece(TEXT.replace(from, to))).toThrow(message),
  );

  test('the option takes only good pieces, with names of their own', () => {
    const piece = readPiece(TEXT);
    const using = (pieces) => () => generateRoom({ seed: 'a', pieces });
    expect(using([TEXT])).toThrow('pieces[0] must be what readPiece returns');
    expect(using([piece, piece])).toThrow('pieces has two that are named "den"');
    expect(using(new Array(257).fill(piece))).toThrow('pieces must be at most 256, not 257');
    using([piece])();
    piece.rows[1] = '#..x~..#';
    expect(using([piece])).toThrow('pieces[0]: piece has an unknown letter "x"');
  });
});
