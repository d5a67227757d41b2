import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  BUILT_IN_FILLS,
  Cell,
  type Fill,
  generateFloor,
  generateMap,
  generateRoom,
  geomorphTile,
  measureRoom,
  PARAMS,
  roomToJson,
  type Step,
} from '../../src/index.ts';
import { anyRoomOptions } from '../support/any-settings.ts';
import { Chart, roomFaults, shippedRoomFaults } from '../support/guarantees.ts';

const seed = 'ember';
const side = fc.integer({ min: 3, max: 14 });

function filledTiles(generate: (record: (step: Step) => void) => unknown) {
  const tiles: Extract<Step, { type: 'tile' }>[] = [];
  generate((step) => step.type === 'tile' && step.stage === 'fill' && tiles.push(step));
  return tiles;
}

describe('the set of tiles', () => {
  test('a tile comes with its templates, and its path is as narrow as can be centred', () => {
    expect(geomorphTile({ seed, mask: 5, width: 6, height: 6 })).toMatchObject({
      border: ['#....#', '#.....', '#.....', '#.....', '#.....', '######'],
      path: ['..oo..', '..oo..', '..oooo', '..oooo', '......', '......'],
    });
    expect(geomorphTile({ seed, mask: 3, width: 3, height: 3 }).rows).toEqual(['#.#', '..#', '###']);
    const path = (params = {}) => geomorphTile({ seed, mask: 9, width: 7, height: 3, params }).path[1];
    expect([path(), path({ corridorWidth: 3 })]).toEqual(['...o...', '..ooo..']);
  });

  test('at any size and fill, a tile keeps both templates, and all its floor is joined to its path', () => {
    const params = fc.record({
      fill: fc.constantFrom(...PARAMS.fill.choices),
      corridorWidth: fc.integer({ min: 1, max: 3 }),
    });
    const options = fc.record({ seed: fc.nat().map(String), mask: fc.nat(15), width: side, height: side, params });
    const property = fc.property(options, (asked) => {
      const { rows, border, path } = geomorphTile(asked);
      expect([rows[0].length, rows.length]).toEqual([asked.width, asked.height]);
      const [tile, ways] = [new Chart(rows), new Chart(path).find('o')];
      expect(tile.find('#')).toEqual(expect.arrayContaining(new Chart(border).find('#')));
      expect(ways.every(tile.isOpen)).toBe(true);
      expect(tile.walk(ways.slice(0, 1)).size).toBe(tile.find('.').length);
      const edges = [rows[0], rows.map((row) => row[0]), rows.map((row) => row.at(-1)), rows[rows.length - 1]];
      expect(edges.reduce((mask, edge, n) => mask | (Number(edge.includes('.')) << n), 0)).toBe(asked.mask);
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
  });
});

describe('a map', () => {
  test('at any setting it has its size and the guarantees, and every tile is on the way', () => {
    const count = fc.integer({ min: 1, max: 5 });
    const shape = fc.record({ columns: count, rows: count, tileWidth: side, tileHeight: side });
    const property = fc.property(anyRoomOptions, shape, ({ seed, mask, params }, asked) => {
      const map = roomToJson(generateMap({ seed, mask, params, ...asked }));
      const { columns, rows, tileWidth, tileHeight } = asked;
      expect([map.rows[0].length, map.rows.length]).toEqual([columns * tileWidth, rows * tileHeight]);
      expect(roomFaults(map)).toEqual([]);
      for (let y = tileHeight >> 1; y < map.rows.length; y += tileHeight) {
        for (let x = tileWidth >> 1; x < map.rows[0].length; x += tileWidth) expect(map.rows[y][x]).not.toBe('#');
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test.each([1, 4, 7, 10])('with the shipped tuning of floor %i it has the further guarantees', (depth) => {
    const map = generateMap({ seed, depth, columns: 6, rows: 4 });
    expect(shippedRoomFaults(roomToJson(map))).toEqual([]);
    expect(measureRoom(map).winding).toBeGreaterThanOrEqual(1);
  });

  test('a side may be 2,048 and no more', () => {
    expect(generateMap({ seed, columns: 128, rows: 1, params: { tileSize: 16 } }).width).toBe(2048);
    expect(() => generateMap({ seed, columns: 205 })).toThrow(/^columns must be at most 204, not 205: .* 2048$/);
    expect(() => generateMap({ seed, rows: 0 })).toThrow('rows must be a whole number from 1 to 204, not 0');
  });
});

describe('fills', () => {
  const solid: Fill = ({ cells }) => cells.fill(Cell.Wall);
  const open: Fill = () => {};

  test('a mixed room has tiles of several fills', () => {
    // Only the fill "halls" is mirrored.
    const isMirrored = ({ cells, width }: { cells: Uint8Array; width: number }) =>
      cells.every((cell, i) => (cell === Cell.Wall) === (cells[i + width - 1 - 2 * (i % width)] === Cell.Wall));
    const tiles = filledTiles((record) => generateRoom({ seed, style: 'geomorph', width: 160, height: 100, record }));
    const symmetrical = tiles.filter(({ mask }) => mask === 9 || mask === 6);
    expect(new Set(symmetrical.map(isMirrored)).size).toBe(2);
  });

  test('each tile draws from a list', () => {
    const tiles = filledTiles((record) => generateMap({ seed, fill: [solid, open], record }));
    const share = tiles.filter(({ cells }) => cells.includes(Cell.Free)).length / tiles.length;
    expect(share).toBeGreaterThan(0.3);
    expect(share).toBeLessThan(0.7);
  });

  test("the caller's fill may choose by a tile's place", () => {
    const fill: Fill = (tile, ...rest) => (tile.place.x === 0 ? solid : BUILT_IN_FILLS.scatter)(tile, ...rest);
    for (const { x, cells } of filledTiles((record) => generateMap({ seed, fill, record })))
      expect(cells.includes(Cell.Free)).toBe(x > 0);
  });

  test("each generator takes the caller's fill, which cannot break a guarantee", () => {
    let calls = 0;
    const fill: Fill = (tile, _, random) => {
      calls++;
      tile.build({ x: -3, y: -3, width: 99, height: 5 });
      tile.cells.set(tile.cells.map(() => random() * 4));
    };
    for (const generate of [
      () => [generateRoom({ seed, fill })],
      () => [generateMap({ seed, fill, columns: 4, rows: 3 })],
      () => generateFloor({ seed, fill }).rooms,
    ]) {
      calls = 0;
      expect(generate().flatMap((room) => roomFaults(roomToJson(room)))).toEqual([]);
      expect(calls).toBeGreaterThan(0);
    }
    expect(geomorphTile({ seed, mask: 9, width: 5, height: 3, fill: solid }).rows).toEqual(['##.##', '##.##', '##.##']);
  });

  test.each([
    [7, 'fill must be a function or one of scatter, halls, cave, moles, not 7'],
    [[], 'fill must list at least one fill'],
    [['cave', 'cove'], 'fill[1] must be one of scatter, halls, cave, moles, not "cove"'],
  ])('the fill %j is refused', (fill, message) => {
    expect(() => generateMap({ seed, fill: fill as never })).toThrow(message);
  });
});
