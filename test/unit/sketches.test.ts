import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Playback } from '../../src/generator/playback.ts';
import {
  checkRoom,
  generateFloor,
  generateRoom,
  InputError,
  LETTERS,
  readSketch,
  roomToJson,
  SketchError,
  toSketch,
} from '../../src/index.ts';
import { Chart, roomFaults, shippedRoomFaults } from '../support/guarantees.ts';
import { changedTiles, draw, sketchedRoomFaults } from '../support/sketches.ts';

const STYLES = ['tunnels', 'geomorph'] as const;
const SEEDS = Array.from({ length: 40 }, (_, n) => `sketch-${n}`);

const CAVE = draw(`
  ####?++?????++???????????
  ##???????????????????????
  #???????????????????????+
  ?????......?????????????+
  ?????.~~~~.???????C??????
  ?????.~w~~.??????????????
  ?????......??????????????
  ?????????????????????????
  +????????????####????????
  +????????????####????????
  ?????????????????????????
  ???????::????????????????
  ???????::?????????e??????
  ???????????????????????##
  ?????????????????????####`);

const place = fc.record({ x: fc.nat(60), y: fc.nat(60) });
const strokes = fc.array(
  fc.record({
    at: place,
    width: fc.integer({ min: 1, max: 12 }),
    height: fc.integer({ min: 1, max: 5 }),
    upright: fc.boolean(),
    letter: fc.constantFrom(...'####...oo??~:=,-_'),
  }),
  { maxLength: 14, size: 'max' },
);
const dabs = fc.array(
  fc.record({ at: place, letter: fc.constantFrom(...Object.keys(LETTERS).filter((each) => each !== '+')) }),
  { maxLength: 10 },
);
const doors = fc.array(fc.record({ side: fc.nat(3), offset: fc.nat(60), span: fc.integer({ min: 1, max: 4 }) }), {
  maxLength: 6,
});
const side = fc.integer({ min: 9, max: 40 });

const sketches = fc.record({ width: side, height: side, strokes, dabs, doors }).map(({ width, height, ...drawn }) => {
  const tiles = Array.from({ length: height }, () => new Array(width).fill('?'));
  const paint = (x: number, y: number, letter: string) => {
    tiles[1 + (y % (height - 2))][1 + (x % (width - 2))] = letter;
  };
  for (const { at, upright, letter, ...size } of drawn.strokes) {
    const [across, down] = upright ? [size.height, size.width] : [size.width, size.height];
    for (let n = 0; n < across * down; n++) paint(at.x + (n % across), at.y + Math.floor(n / across), letter);
  }
  for (const { at, letter } of drawn.dabs) paint(at.x, at.y, letter);
  for (const { side, offset, span } of drawn.doors) {
    for (let n = offset; n < offset + span; n++) {
      if (side < 2) tiles[side * (height - 1)][1 + (n % (width - 2))] = '+';
      else tiles[1 + (n % (height - 2))][(side - 2) * (width - 1)] = '+';
    }
  }
  return tiles.map((row) => row.join(''));
});

const params = fc.record({
  corridorWidth: fc.integer({ min: 1, max: 3 }),
  wallMargin: fc.integer({ min: 1, max: 4 }),
  roughness: fc.constantFrom(0, 1),
  roundness: fc.constantFrom(0, 1),
  chestRate: fc.constantFrom(0.2, 3),
  enemyDensity: fc.constantFrom(1, 5),
  lava: fc.constantFrom(0, 1),
});

/** Whether a sketch would be a good room if every `?` in it were floor or wall, as suited it best. */
function canBeJoined(sketch: string[]): boolean {
  const inner = sketch.map((row, y) =>
    [...row]
      .map((letter, x) =>
        letter === '?' && (x % (row.length - 1) === 0 || y % (sketch.length - 1) === 0) ? '#' : letter,
      )
      .join(''),
  );
  const chart = new Chart(inner);
  const safe = '.oe>~,-_wgip^PB@';
  const drawn = chart.find(safe);
  const reached = chart.walk(drawn.slice(0, 1), { may: (at) => `${safe}?`.includes(chart.text[at]) });
  return drawn.length > 0 && drawn.every((at) => reached.has(at)) && chart.find('+C:=IKbus').length === 0;
}

test('a random sketch gives a room that keeps every fixed tile and guarantee, or a clear refusal', () => {
  const outcomes = { rooms: 0, refusals: 0 };
  const property = fc.property(sketches, fc.constantFrom(...STYLES), params, fc.nat(), (sketch, style, params, n) => {
    let room: ReturnType<typeof generateRoom>;
    try {
      room = generateRoom({ seed: `s${n}`, sketch, style, params, depth: 1 + (n % 12) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      outcomes.refusals++;
      expect(error.message).toMatch(
        /^sketch has .*(at line \d+, column \d+ \(tile \d+,\d+\)|no place for a door)[^\n]*$/,
      );
      if (error.message.includes('cannot be joined')) expect(canBeJoined(sketch)).toBe(false);
      return;
    }
    outcomes.rooms++;
    const json = roomToJson(room);
    expect([...changedTiles(json, sketch), ...sketchedRoomFaults(json), ...checkRoom(room)]).toEqual([]);
    const chart = new Chart(json.rows);
    expect(chart.find('C').every((at) => chart.steps.some((step) => chart.isOpen(at + step)))).toBe(true);
    if (sketch.join('').includes('+')) expect(chart.find('+')).toEqual(new Chart(sketch).find('+'));
    expect(toSketch(generateRoom({ seed: 'again', sketch: toSketch(room) }))).toEqual(toSketch(room));
  });
  fc.assert(property, { seed: 13, numRuns: Number(process.env.SKETCH_RUNS ?? 1200) });
  expect(outcomes.rooms).toBeGreaterThan(outcomes.refusals);
  expect(outcomes.refusals).toBeGreaterThan(100);
});

describe.each(STYLES)('in the %s style', (style) => {
  const roomsOf = (sketch: string[], more = {}) => SEEDS.map((seed) => generateRoom({ seed, style, sketch, ...more }));

  test('a sketch gives the size and several doors to a wall, and the rest varies', () => {
    const rooms = roomsOf(CAVE, { mask: 8 });
    for (const room of rooms) {
      expect(room).toMatchObject({ width: 25, height: 15, mask: 7, style });
      expect(room.doors.map(({ side }) => side)).toEqual(['N', 'N', 'W', 'E']);
      const json = roomToJson(room);
      expect(changedTiles(json, CAVE)).toEqual([]);
      const faults = shippedRoomFaults(json).filter((fault) => !/one door|6 steps|wider than 7/.test(fault));
      expect(faults).toEqual([]);
    }
    expect(new Set(rooms.map((room) => room.tiles.join())).size).toBeGreaterThan(SEEDS.length * 0.75);
  });

  test('with no door drawn, the mask gives them, where the border is undecided', () => {
    const sketch = CAVE.map((row) => row.replaceAll('+', '#'));
    for (const room of roomsOf(sketch, { mask: 1 + 4 })) {
      expect(room.doors.map(({ side }) => side)).toEqual(['N', 'E']);
      expect([...changedTiles(roomToJson(room), sketch), ...roomFaults(roomToJson(room))]).toEqual([]);
    }
    const shutAbove = sketch.with(0, '#'.repeat(25));
    expect(roomsOf(shutAbove)[0].mask).toBe(14);
    expect(() => roomsOf(shutAbove, { mask: 1 })).toThrow('sketch has no place for the north door');
  });

  test('the generator furnishes o, and leaves . bare', () => {
    const hall = (floor: string) => [
      '#######++#######',
      ...new Array(12).fill(`#${floor.repeat(14)}#`),
      '#'.repeat(16),
    ];
    for (const room of roomsOf(hall('.'))) expect(toSketch(room)).toEqual(hall('.'));
    const furnished = roomsOf(hall('o'));
    expect(furnished.every((room) => roomToJson(room).rows.join() === hall('.').join())).toBe(true);
    expect(furnished.filter((room) => room.enemies.length > 0 && room.ground.some(Boolean)).length).toBeGreaterThan(30);
  });

  test('the ring of floor round a prop does not reach through walls', () => {
    const sketch = draw(`
      #####++##
      #####..##
      #####..##
      ##?##..##
      ###u...##
      ###....##
      #########
      #########
      #########`);
    expect(toSketch(roomsOf(sketch)[0])).toEqual(sketch.map((row) => row.replace('?', '#')));
  });

  test('its record plays back to the room', () => {
    const playback = new Playback();
    const room = generateRoom({ seed: 'ember', style, sketch: CAVE, record: (step) => playback.apply(step) });
    expect(room).toEqual(generateRoom({ seed: 'ember', style, sketch: CAVE }));
    expect([playback.rock.tiles, playback.rock.ground, playback.enemies]).toEqual([
      room.tiles,
      room.ground,
      room.enemies,
    ]);
  });

  test('the largest sketch is joined, with more scraps of floor than there can be moles', () => {
    const sketch = Array.from(
      { length: 512 },
      (_, y) => `??????${(y % 16 > 11 && y < 500 ? '....????????????' : '?'.repeat(16)).repeat(31)}??????????`,
    );
    const room = generateRoom({ seed: 'vast', style, sketch });
    expect(checkRoom(room)).toEqual([]);
    expect(room.diggers.every((id) => id <= 4)).toBe(true);
  });
});

test('any room of any floor, given back as a sketch, has the same rows and ground and all in its place', () => {
  const used = new Set<string>();
  const places = (points) => points.map(({ x, y }) => `${x},${y}`).sort();
  for (const [n, seed] of SEEDS.entries()) {
    for (const room of generateFloor({ seed, depth: 1 + (n % 15) }).rooms) {
      const sketch = toSketch(room);
      for (const letter of sketch.join('')) used.add(letter);
      const [before, after] = [room, generateRoom({ seed: 'other', sketch, style: STYLES[n % 2] })].map(roomToJson);
      expect(after).toMatchObject({
        rows: before.rows,
        ground: before.ground,
        mask: before.mask,
        landing: before.landing,
      });
      for (const key of ['enemies', 'props', 'pockets', 'traps', 'torches', 'ore', 'pedestals'])
        expect(places(after[key])).toEqual(places(before[key]));
    }
  }
  expect(Object.keys(LETTERS).filter((letter) => !used.has(letter))).toEqual(['?', 'o']);
});

describe('reading', () => {
  test.each([
    ['a byte-order mark', `\uFEFF${CAVE.join('\n')}`],
    ['CRLF', `${CAVE.join('\r\n')}\r\n`],
    ['CR', CAVE.join('\r')],
    ['trailing spaces', CAVE.map((row, n) => row + ' \t\u00a0'.slice(0, n % 4)).join('\n')],
    ['an indent', CAVE.map((row) => `    ${row}`).join('\n')],
    ['empty lines', `\n\n${CAVE.join('\n \n')}\n\n`],
  ])('%s makes no difference', (_, text) => {
    expect(readSketch(text)).toEqual(CAVE);
    if (text.includes('\n'))
      expect(generateRoom({ seed: 'a', sketch: text.split('\n') })).toEqual(generateRoom({ seed: 'a', sketch: CAVE }));
  });

  const edited = (x: number, y: number, ...letters: string[]) =>
    CAVE.map((row, n) =>
      letters[n - y] ? row.slice(0, x) + letters[n - y] + row.slice(x + letters[n - y].length) : row,
    );

  test.each([
    ['a row of 24 tiles at line 3, where the others have 25', CAVE.with(0, CAVE[0].slice(1))],
    ['an unknown letter "x" at line 10, column 4 (tile 3,7)', edited(3, 7, 'x')],
    ['an unknown letter "—" (U+2014) at line 10, column 4', edited(3, 7, '—')],
    ['an unknown letter " " at line 10, column 4', edited(3, 7, ' ')],
    ['a door off the border at line 10, column 4 (tile 3,7)', edited(3, 7, '+')],
    ['a door in a corner at line 17, column 1 (tile 0,14)', edited(0, 14, '+')],
    ['"." on the border at line 10, column 25 (tile 24,7)', edited(24, 7, '.')],
    ['a door that is blocked by the lava at line 4, column 6 (tile 5,1)', edited(5, 1, '=')],
    ['floor that cannot be joined to the rest at line 11, column 21 (tile 20,8)', edited(19, 7, '###', '#.#', '###')],
    ['floor that cannot be joined to the rest at line 11, column 21 (tile 20,8)', edited(19, 7, ':::', ':e:', ':K:')],
    ['floor that cannot be joined to the rest at line 11, column 21 (tile 20,8)', edited(19, 7, '###', '#=#', '###')],
    ['a chest that cannot be reached at line 11, column 21 (tile 20,8)', edited(19, 7, '###', '#C:', '###')],
    ['a second landing at line 10, column 5 (tile 4,7)', edited(3, 7, '@>')],
  ])('refuses %s', (fault, rows) => {
    const read = () => readSketch(`\n\n${rows.join('\r\n')}`);
    expect(read).toThrow(`sketch has ${fault}`);
    expect(read).toThrow(SketchError);
  });

  test.each([
    ['has no rows', ''],
    ['must have sides of 9 to 512 tiles, not 25x8', CAVE.slice(0, 8).join('\n')],
    ['must have sides of 9 to 512 tiles, not 513x9', `${'?'.repeat(513)}\n`.repeat(9)],
    ['has a door too many at line 1, column 130', `${'?+'.repeat(65)}?\n${`${'?'.repeat(131)}\n`.repeat(8)}`],
    ['has no place for a door', `${'#########\n'}${'#???????#\n'.repeat(7)}#########`],
    ['has "name: shrine" at line 1, as only a piece does', `name: shrine\n\n${CAVE.join('\n')}`],
  ])('says that a sketch %s', (fault, text) => expect(() => readSketch(text)).toThrow(`sketch ${fault}`));

  test('refuses options that are no sketch, or that disagree with it', () => {
    expect(() => generateRoom({ seed: 'a', sketch: CAVE.join('\n') })).toThrow('sketch must be a list of rows');
    expect(() => generateRoom({ seed: 'a', sketch: CAVE.with(2, 7) })).toThrow(
      'sketch must have text at line 3, not 7',
    );
    expect(() => generateRoom({ seed: 'a', sketch: CAVE, width: 30 })).toThrow("be the sketch's, which is 25, not 30");
  });
});
