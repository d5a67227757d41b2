import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toRows } from '../../src/core/grid.ts';
import { CARVERS } from '../../src/generator/carve.ts';
import { Playback } from '../../src/generator/playback.ts';
import type { Step } from '../../src/generator/record.ts';
import type { RoomOptions } from '../../src/generator/room.ts';
import { BIOME_NAMES, floorToJson, generateFloor, generateRoom, measureRoom, roomToJson } from '../../src/index.ts';
import { anyFloorOptions, anyRoomOptions } from '../support/any-settings.ts';
import { floorFaults, roomFaults, shippedRoomFaults } from '../support/guarantees.ts';

const STYLES = ['tunnels', 'geomorph'] as const;

describe('at any setting', () => {
  test('a room keeps the guarantees, its size and its widest open square', () => {
    const property = fc.property(anyRoomOptions, (options) => {
      const room = generateRoom(options);
      expect(roomFaults(roomToJson(room))).toEqual([]);
      expect([room.width, room.height]).toEqual([options.width, options.height]);
      if (room.style === 'tunnels') expect(measureRoom(room).largest).toBeLessThanOrEqual(options.params.widestOpen);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  test('a floor keeps the guarantees', () => {
    const property = fc.property(anyFloorOptions, (options) => {
      expect(floorFaults(floorToJson(generateFloor(options)))).toEqual([]);
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });

  test('recording changes nothing, and playing the record back gives the room', () => {
    const property = fc.property(anyRoomOptions, (options) => {
      const playback = new Playback();
      const room = generateRoom({ ...options, record: (step) => playback.apply(step) });
      expect(roomToJson(room)).toEqual(roomToJson(generateRoom(options)));
      expect(toRows(playback.rock)).toEqual(toRows(room));
      expect(playback.rock.diggers.join('')).toBe(room.diggers.join(''));
      expect(playback.rock.ground.join('')).toBe(room.ground.join(''));
      expect([playback.enemies, playback.props, playback.pockets]).toEqual([room.enemies, room.props, room.pockets]);
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });

  test('a recorder may call the generator', () => {
    const property = fc.property(anyRoomOptions, fc.constantFrom(...STYLES), (options, style) => {
      const heard = new Set<string>();
      const record = ({ type }: Step) => {
        if (!heard.has(type)) generateRoom({ seed: type, style });
        heard.add(type);
      };
      expect(roomToJson(generateRoom({ ...options, record }))).toEqual(roomToJson(generateRoom(options)));
    });
    fc.assert(property, { seed: 4, numRuns: 100 });
  });
});

describe('with the shipped tuning', () => {
  test.each([1, 2, 3, 5, 6, 9, 10, 12, 1000, 1_000_000])('floors at depth %i keep the guarantees', (depth) => {
    for (let n = 0; n < 15; n++) {
      const floor = floorToJson(generateFloor({ seed: `floor-${n}`, depth }));
      expect(floorFaults(floor, shippedRoomFaults), floor.seed).toEqual([]);
      expect(floor.rooms.some(({ enemies }) => enemies.length > 0)).toBe(true);
      expect(floor.rooms.some(({ rows }) => rows.join('').includes('C'))).toBe(true);
    }
  });

  test.each(BIOME_NAMES)('small rooms of the %s keep the guarantees', (biome) => {
    for (let n = 0; n < 300; n++) {
      const size = { width: 9 + (n % 7), height: 9 + (n % 4) };
      for (const style of STYLES) {
        const room = roomToJson(generateRoom({ seed: `small-${n}`, biome, style, mask: 1 + (n % 15), ...size }));
        expect(shippedRoomFaults(room), room.rows.join('\n')).toEqual([]);
      }
    }
  });

  test.each([
    [512, 512],
    [512, 9],
    [9, 512],
  ])('a %ix%i room keeps the guarantees', (width, height) => {
    for (const style of STYLES) {
      expect(roomFaults(roomToJson(generateRoom({ seed: 'vast', style, width, height })))).toEqual([]);
    }
  });
});

describe('where digging is hard', () => {
  /** The room, and how often the generator took each type of step or dug for each reason. */
  function watch(options: RoomOptions) {
    const heard: Record<string, number> = { failed: 0, 'last resort': 0 };
    const record = (step: Step) => {
      const name = step.type === 'dig' ? step.reason : step.type;
      heard[name] = (heard[name] ?? 0) + 1;
    };
    const room = generateRoom({ ...options, record });
    expect(roomFaults(roomToJson(room))).toEqual([]);
    return { room, heard };
  }

  test('a room that fails is dug again, and in the end by the route that cannot fail', () => {
    const last = CARVERS.tunnels.methods.reduce((sum, { attempts }) => sum + attempts, 0);
    const attemptsSeen = new Set();
    for (let n = 0; n < 300; n++) {
      const biome = n % 2 ? 'forge' : 'cellars';
      const { room, heard } = watch({ seed: `cramped-${n}`, biome, width: 9, height: 9, mask: 1 + (n % 15) });
      expect(heard.failed).toBe(room.attempts - 1);
      expect(heard['last resort'] > 0).toBe(room.attempts === last);
      attemptsSeen.add(room.attempts);
    }
    expect([...attemptsSeen]).toEqual(expect.arrayContaining([1, 2, last]));
  });

  test.each(BIOME_NAMES)('moles dig through a long, narrow room of the %s', (biome) => {
    for (let n = 0; n < 20; n++) {
      const size = n % 2 ? { width: 512, height: 9 } : { width: 9, height: 512 };
      expect(watch({ seed: `strip-${n}`, biome, ...size }).heard['last resort']).toBe(0);
    }
  });

  test('moles that fill in all they dig give that up in time, and dig a real room', () => {
    const params = { loops: 0, deadEnds: 0, chambers: 0, wallMargin: 3, straightness: 1 };
    const { room, heard } = watch({ seed: 'f0', width: 512, height: 512, params });
    expect(heard['last resort']).toBe(0);
    expect(measureRoom(room).share).toBeGreaterThan(0.25);
    // Four moles may each take a turn for every tile in one attempt.
    expect(heard.tunnel + heard.backtrack).toBeLessThan(5 * room.tiles.length);
  }, 30_000);
});

test('each door has a mole, and their networks merge until one is left', () => {
  for (let mask = 1; mask <= 15; mask++) {
    let merges = 0;
    const room = generateRoom({
      ...{ seed: 'merging', mask },
      record: ({ type }) => {
        merges = type === 'begin' ? 0 : merges + Number(type === 'merge');
      },
    });
    const moles = room.doors.map(({ x, y }) => room.diggers[y * room.width + x]);
    expect(moles).toEqual([1, 2, 3, 4].slice(0, room.doors.length));
    expect(merges).toBe(room.doors.length - 1);
    expect(room.tiles.every((tile, index) => tile < 2 || moles.includes(room.diggers[index]))).toBe(true);
  }
});

/** In the drawing, `o` is a prop. */
test.each([
  ['#++##/#..##/#####/#..##/#####', 1, 'every walkable tile can be reached'],
  ['#++##/#....', 1, 'each side in the mask has one door, and is otherwise wall'],
  ['#++##/#..##/#.C##/#####', 1, 'a chest is open on exactly one side'],
  ['#+###/#.###/#####', 1, 'a route two tiles wide joins the doors'],
  ['#++#/#..#/#:o#/#..#/####', 1, 'all safe floor can be reached on foot'],
  ['#++#/#..#/#o.#/#..#/#++#', 9, 'ground and props leave each route two tiles wide'],
  ['#++##/#..:#/#####', 1, 'nothing deadly or solid is by a place where one must stand'],
  ['#++#/#..#/#=,#/####', 1, 'lava is beside no water, ice, growth or prop'],
])('the checks themselves find the fault in %s', (drawing, mask, fault) => {
  const lines = drawing.split('/');
  const room = {
    ...roomToJson(generateRoom({ seed: 'any' })),
    ...{ enemies: [], traps: [], torches: [], ore: [], pedestals: [], pockets: [], landing: null, mask },
    rows: lines.map((line) => line.replace(/[:=,o]/g, '.')),
    ground: lines.map((line) => line.replace(/[^:=,]/g, '.')),
    props: lines.flatMap((line, y) => (line.includes('o') ? [{ x: line.indexOf('o'), y, kind: 'urn' as const }] : [])),
  };
  expect(shippedRoomFaults(room)).toContain(fault);
});
