import { expect, test } from 'vitest';
import { Sample } from '../../src/generator/sample.ts';
import { generateRoom, measureRoom, PRESETS, roomToJson } from '../../src/index.ts';
import { deepestEmptyDeadEnd } from '../support/guarantees.ts';
import { figure, manyRooms, mean } from '../support/rooms.ts';

const STYLES = ['tunnels', 'geomorph'] as const;

test('default tunnel rooms wind, loop and hold chambers, with a real spread', () => {
  const sample = new Sample(1500);
  for (const room of manyRooms(1500)) sample.add(room);
  const { figures, retryRate } = sample.summarise();
  expect(figures.share?.p5).toBeGreaterThanOrEqual(0.35);
  expect(figures.share?.p95).toBeLessThanOrEqual(0.55);
  expect(figures.loops?.p5).toBeGreaterThanOrEqual(2);
  expect(figures.loops?.p95).toBeGreaterThanOrEqual(4);
  expect(figures.chambers?.p5).toBeGreaterThanOrEqual(3);
  expect(figures.chambers?.p95).toBeGreaterThanOrEqual(7);
  expect(figures.specks?.p95).toBeLessThanOrEqual(2);
  expect(figures.winding?.median).toBeGreaterThanOrEqual(1.3);
  expect(retryRate).toBeLessThan(0.01);
});

test.each(STYLES)('no two %s rooms are alike', (style) => {
  const rooms = manyRooms(500, { style, mask: 15 });
  expect(new Set(rooms.map(({ tiles }) => tiles.join(''))).size).toBe(rooms.length);
});

test.each(STYLES)('in %s rooms, enemies follow walkable tiles, and a small room is quiet', (style) => {
  const bySize = [15, 21, 27, 33, 41].map((width) => manyRooms(100, { style, width, height: Math.ceil(width * 0.6) }));
  const centred = (values: number[]) => values.map((value) => value - mean(values));
  const tiles = centred(bySize.flat().map(figure('tiles')));
  const enemies = centred(bySize.flat().map(figure('enemies')));
  const product = (a: number[], b: number[]) => mean(a.map((value, n) => value * b[n]));
  expect(product(tiles, enemies) / Math.sqrt(product(tiles, tiles) * product(enemies, enemies))).toBeGreaterThan(0.8);
  expect(mean(bySize[0].map(figure('enemies')))).toBeLessThan(0.6);
});

test.each(STYLES)('no dead end deeper than 6 steps is empty in %s rooms', (style) => {
  const deepest = (params = {}) =>
    Math.max(...manyRooms(45, { style, params }).map((room) => deepestEmptyDeadEnd(roomToJson(room))));
  expect(deepest()).toBeLessThanOrEqual(6);
  expect(deepest({ chestRate: 0, clutterRate: 0, oreRate: 0, enemyDensity: 0 })).toBeGreaterThan(6);
});

test.each(STYLES)('the chest rate leaves the walls, ground and enemies of a %s room as they were', (style) => {
  for (let n = 0; n < 30; n++) {
    const [none, many] = [0, 3].map((chestRate) =>
      roomToJson(generateRoom({ seed: `chests-${n}`, style, params: { chestRate } })),
    );
    expect(many.rows.join('')).toContain('C');
    // A chest is cut into a wall or fills the tip of a tunnel.
    expect(many.rows.map((row, y) => row.replace(/C/g, (_, x) => none.rows[y][x]))).toEqual(none.rows);
    expect(many.ground).toEqual(none.ground);
    expect(many.enemies).toEqual(none.enemies);
  }
});

test('a classic mole digs one tile wide, and never closes a loop', () => {
  for (const room of manyRooms(60, PRESETS.classic)) {
    expect(measureRoom(room)).toMatchObject({ largest: 1, loops: 0, specks: 0 });
  }
});
