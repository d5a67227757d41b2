import { expect, test } from 'vitest';
import { createRandom } from '../../src/core/random.ts';
import { FILLS } from '../../src/generator/geomorphs/fills/fills.ts';
import { scatter } from '../../src/generator/geomorphs/fills/scatter.ts';
import { planMosaic } from '../../src/generator/geomorphs/mosaic.ts';
import { Cell, GeomorphTile } from '../../src/generator/geomorphs/tile.ts';

function templated(width: number, height: number, mask: number) {
  const tile = new GeomorphTile({ width, height });
  tile.drawBorder(mask);
  tile.drawPath();
  return tile;
}

/** The tile's rows, with 1 for each cell of the kind. */
function print({ cells, width }: GeomorphTile, kind: number) {
  return [...cells]
    .map((cell) => Number(cell === kind))
    .join('')
    .match(new RegExp(`.{${width}}`, 'g')) as string[];
}

const count = (tile: GeomorphTile, kind: number) => tile.cells.filter((cell) => cell === kind).length;

function* everyTile() {
  for (const [width, height] of [
    [5, 5],
    [6, 6],
    [6, 7],
    [7, 6],
    [10, 10],
    [5, 20],
    [19, 8],
  ]) {
    for (let mask = 0; mask < 16; mask++) yield templated(width, height, mask);
  }
}

test("mask 5 gives the article's two 6x6 templates", () => {
  const tile = templated(6, 6, 5);
  expect(print(tile, Cell.Wall)).toEqual(['100001', '100000', '100000', '100000', '100000', '111111']);
  expect(print(tile, Cell.Path)).toEqual(['001100', '001100', '001111', '001111', '000000', '000000']);
});

test('each axis centres the path by its own parity', () => {
  expect(print(templated(6, 5, 15), Cell.Path)).toEqual(['001100', '001100', '111111', '001100', '001100']);
  expect(print(templated(5, 6, 15), Cell.Path)).toEqual(['00100', '00100', '11111', '11111', '00100', '00100']);
});

test('the bend of mask 12 does not pinch', () => {
  expect(print(templated(6, 6, 12), Cell.Path)).toEqual(['000000', '000000', '001111', '001111', '001100', '001100']);
});

test('the path reaches the sides in the mask, and the other sides are all wall', () => {
  for (const tile of everyTile()) {
    const sides = (rows: string[]) => [
      rows[0],
      ...[0, -1].map((x) => rows.map((row) => row.at(x)).join('')),
      rows[rows.length - 1],
    ];
    const open = [1, 2, 4, 8].map((bit) => (tile.mask & bit) !== 0);
    expect(sides(print(tile, Cell.Path)).map((side) => side.includes('1'))).toEqual(open);
    expect(sides(print(tile, Cell.Wall)).map((side) => side.includes('0'))).toEqual(open);
  }
});

test.each(Object.entries(FILLS))('the %s fill keeps both templates, and builds more when denser', (name, { fill }) => {
  const random = createRandom(name, 'test');
  const walls = [0, 0.5, 1].map((density) => {
    let built = 0;
    for (const tile of everyTile()) {
      const before = [...tile.cells];
      fill(tile, density, random);
      const isKept = (was: number, n: number) =>
        tile.cells[n] === was || (was === Cell.Free && tile.cells[n] === Cell.Wall);
      expect(before.every(isKept)).toBe(true);
      built += count(tile, Cell.Wall);
    }
    return built;
  });
  expect(walls[0]).toBeLessThan(walls[1]);
  expect(walls[1]).toBeLessThan(walls[2]);
});

test('scatter places at most a quarter of a tile, and stops when it can place no more', () => {
  const random = createRandom('scatter', 'test');
  for (const tile of everyTile()) {
    const before = count(tile, Cell.Wall);
    scatter(tile, 1, random);
    expect(count(tile, Cell.Wall) - before).toBeLessThanOrEqual(tile.cells.length / 4);
  }
  const full = templated(6, 6, 15);
  full.cells.fill(Cell.Path);
  scatter(full, 1, random);
  expect(count(full, Cell.Path)).toBe(36);
});

test('facing edges of a mosaic agree', () => {
  const masks = planMosaic({ width: 7, height: 5 }, 0.5, createRandom('mosaic', 'test'));
  masks.forEach((mask, place) => {
    expect(mask).not.toBe(0);
    expect((mask & 4) !== 0).toBe(place % 7 < 6 && (masks[place + 1] & 2) !== 0);
    expect((mask & 8) !== 0).toBe((masks[place + 7] & 1) !== 0);
  });
});
