import { describe, expect, test } from 'vitest';
import { Ground } from '../../src/content/ground.ts';
import { GLYPHS, Tile } from '../../src/core/grid.ts';
import { arrange } from '../../src/formats/arrangement.ts';
import { toAscii } from '../../src/formats/ascii.ts';
import { contactSheet, sheetGrid } from '../../src/formats/contact-sheet.ts';
import { floorToJson, roomToJson } from '../../src/formats/layout-json.ts';
import { planLook } from '../../src/formats/plan.ts';
import { paintArrangement } from '../../src/formats/sheet-picture.ts';
import { generateFloor } from '../../src/generator/floor.ts';
import type { FloorRoom } from '../../src/generator/layout.ts';
import { generateRoom } from '../../src/generator/room.ts';
import { Sample } from '../../src/generator/sample.ts';

const ROWS = ['##+##', '#...C', '#.>.#', '#####'];

function drawnRoom(changes: Partial<FloorRoom> = {}) {
  const tiles = Uint8Array.from(ROWS.join(''), (glyph) => GLYPHS.indexOf(glyph));
  return {
    ...{ seed: 's', biome: 'cellars', style: 'tunnels', kind: 'stairs', mask: 1, width: 5, height: 4, attempts: 1 },
    ...{ tiles, diggers: tiles.map((tile) => (tile === Tile.Floor ? 1 : 0)), torches: [], ore: [], pedestals: [] },
    pieces: [],
    doors: [{ side: 'N', x: 2, y: 0, width: 1, height: 1 }],
    ...{ ground: new Uint8Array(tiles.length), props: [], pockets: [], raids: [], reward: null },
    enemies: [{ x: 1, y: 1, kind: 'bat', followers: ['rat', 'rat'] }],
    chests: [{ x: 4, y: 1 }],
    traps: [{ x: 3, y: 2 }],
    landing: { x: 2, y: 2 },
    ...changes,
  } as FloorRoom;
}

const DETAILS: Partial<FloorRoom> = {
  ground: Uint8Array.from(ROWS.join(''), (_, index) => (index === 7 ? Ground.Water : Ground.Plain)),
  props: [{ x: 1, y: 2, kind: 'keg' }],
  pockets: [{ x: 0, y: 2, kind: 'gas' }],
  raids: [['beetle', 'rat']],
  reward: 'gem',
};

test('ASCII keeps its letters, unless details are asked for', () => {
  expect(toAscii(drawnRoom(DETAILS))).toBe('##+##\n#e..C\n#.>.#\n#####\n');
  const lines = toAscii(drawnRoom(DETAILS), { details: true }).trimEnd().split('\n');
  expect(lines.slice(0, 5)).toEqual(['##+##', '#e~.C', 'GK>.#', '#####', '']);
  expect(lines.slice(-3)).toEqual(['squad at 1,1: bat rat rat', 'raid: beetle rat', 'reward: gem']);
});

describe('layout JSON', () => {
  test('a room has its rows and its lists', () => {
    expect(roomToJson(drawnRoom(DETAILS))).toStrictEqual({
      ...DETAILS,
      ground: ['.....', '..~..', '.....', '.....'],
      ...{ seed: 's', biome: 'cellars', style: 'tunnels', kind: 'stairs', mask: 1, rows: ROWS },
      ...{
        enemies: [{ x: 1, y: 1, kind: 'bat', followers: ['rat', 'rat'] }],
        traps: [{ x: 3, y: 2 }],
        landing: { x: 2, y: 2 },
      },
      ...{ torches: [], ore: [], pedestals: [], pieces: [] },
    });
  });

  test('a floor is plain data that shares nothing with its source', () => {
    const floor = generateFloor({ seed: 'plain', depth: 3 });
    const json = floorToJson(floor);
    expect(JSON.parse(JSON.stringify(json))).toStrictEqual(json);
    expect(json).toMatchObject({ version: 1, seed: 'plain', depth: 3, start: floor.start, exit: floor.exit });
    json.rooms[json.exit].enemies[0].x = -1;
    json.rooms[0].cell.x = -1;
    expect(floor).toEqual(generateFloor({ seed: 'plain', depth: 3 }));
  });
});

test('a floor in ASCII has its rooms by cell, each under its caption', () => {
  const rooms = [
    drawnRoom({ cell: { x: 1, y: 0 }, kind: 'start', enemies: [], landing: { x: 3, y: 1 } }),
    drawnRoom({ cell: { x: 1, y: 1 }, kind: 'boss', enemies: [{ x: 2, y: 1, kind: 'ratKing' }] }),
    drawnRoom({ cell: { x: 0, y: 1 }, kind: 'shop' }),
  ];
  expect(`\n${toAscii({ seed: 's', depth: 1, biome: 'cellars', start: 0, exit: 1, rooms })}`).toBe(`
       0 start
       ##+##
       #..@C
       #.>.#
       #####

2 shop 1 boss
##+##  ##+##
#e..C  #.B.C
#.>.#  #.>.#
#####  #####
`);
});

test.each([1, 2, 7, 24])('on a sheet of %i floors, no room overlaps another or the edge', (count) => {
  const floors = Array.from({ length: count }, (_, n) => generateFloor({ seed: `sheet-${n}`, depth: 1 + n }));
  const { width, height, placed } = contactSheet(floors.map(arrange));
  const covered = new Uint8Array(width * height);
  for (const { room, x, y } of placed) {
    expect(Math.min(x, y, width - x - room.width, height - y - room.height)).toBeGreaterThan(0);
    for (let row = y; row < y + room.height; row++) covered.fill(1, row * width + x, row * width + x + room.width);
  }
  const area = floors.flatMap(({ rooms }) => rooms).reduce((sum, room) => sum + room.tiles.length, 0);
  expect(covered.reduce((sum, tile) => sum + tile, 0)).toBe(area);
});

test("a sheet's size is known before it is made", () => {
  const frames = Array.from({ length: 11 }, () => arrange(drawnRoom()));
  const { width, height } = contactSheet(frames);
  expect(sheetGrid(frames[0], 11)).toMatchObject({ width, height });
});

test("a plan shows each thing in the legend's colour", () => {
  const look = planLook(4, 'moles');
  const { pixels, width } = paintArrangement(arrange(drawnRoom(DETAILS)), look);
  const places = {
    door: [2, 0],
    enemy: [1, 1],
    chest: [4, 1],
    stairs: [2, 2],
    trap: [3, 2],
    'mole 1': [3, 1],
    water: [2, 1],
    keg: [1, 2],
    gas: [0, 2],
  };
  for (const [name, [x, y]] of Object.entries(places)) {
    expect(pixels[(y * 4 + 2) * width + x * 4 + 2], name).toBe(look.legend[name]);
  }
  expect(new Set(Object.values(look.legend)).size).toBe(Object.keys(look.legend).length);
});

describe('a sample', () => {
  test('gives percentiles, the mean and the retry rate', () => {
    const sample = new Sample(200);
    for (let attempts = 101; attempts >= 1; attempts--) sample.add(drawnRoom({ attempts }));
    const { rooms, retryRate, figures } = sample.summarise();
    expect([rooms, retryRate]).toEqual([101, 100 / 101]);
    expect(figures.attempts).toEqual({ p5: 6, median: 51, p95: 96, mean: 51 });
    expect(figures.share.median).toBe(0.35);
    expect(figures.winding).toBeNull();
  });

  test('leaves rooms with one door out of the winding', () => {
    const sample = new Sample(3);
    for (const mask of [1, 6, 2]) sample.add(generateRoom({ seed: 'winding', mask }));
    const { p5, p95, mean } = sample.summarise().figures.winding;
    expect(p5).toBeGreaterThanOrEqual(1);
    expect([p95, mean]).toEqual([p5, p5]);
  });
});
