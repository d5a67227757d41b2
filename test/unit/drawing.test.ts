import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toRows } from '../../src/core/grid.ts';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { toSketch } from '../../src/formats/sketch.ts';
import { generateRoom } from '../../src/generator/room.ts';
import { LETTERS } from '../../src/generator/sketches/letters.ts';
import { commandFor } from '../../src/overlay/command.ts';
import { singleRoom } from '../../src/overlay/preview.ts';
import { memberOf } from '../../src/overlay/series.ts';
import { readDrawing, writePiece } from '../../src/overlay/sketching/files.ts';
import { edgeOf, kept, lineBetween, nibAt, painted, rowsOf, tilesIn } from '../../src/overlay/sketching/strokes.ts';
import { faultIn } from '../../src/overlay/sketching/work.ts';
import { fits } from '../../src/rules/space/terrain.ts';
import { roomOf } from '../../src/rules/state.ts';
import { openBench } from '../support/workbench.ts';

const SIZE = { width: 21, height: 15 };
const CELL = { x: 6, y: 5, width: 6, height: 5 };
const BLANK = rowsOf(SIZE);
const FLOORED = painted(BLANK, tilesIn(CELL), '.');
const SEALED = painted(FLOORED, edgeOf(CELL), '#');
const OPENED = painted(SEALED, [{ x: 8, y: 5 }], '.');

/** The same browser, on its next visit. */
function reopen({ stored }) {
  const opened = openBench(stored.draft);
  opened.bench.change({ room: null });
  return opened;
}

describe('drawing', () => {
  test('puts the completed room in a practice run, and leaves the real one', () => {
    const { bench, game } = openBench();
    const before = structuredClone(game.run);
    bench.draw(OPENED);
    expect(toRows(roomOf(game.run))[5].slice(6, 12)).toBe('##.###');
    expect(game.realRun).toEqual(before);
    expect(commandFor(bench.preview.setup)).toMatch(/^molespire room .* --sketch sketch-\w+\.txt --doors \w+$/);
  });

  test('keeps the last room while rows are refused, marks the tile, and goes on from those rows', () => {
    const { bench } = openBench();
    bench.draw(FLOORED);
    const { room } = bench.preview;
    bench.draw(SEALED);
    expect(bench.preview.room).toEqual(room);
    expect(bench.setup).toMatchObject({ sketch: FLOORED, unfinished: SEALED });
    expect(faultIn(bench.setup, SEALED)).toMatchObject({ tile: { x: 7, y: 6 } });
    bench.draw(OPENED);
    expect(bench.setup).toMatchObject({ sketch: OPENED, unfinished: undefined });
    bench.undo();
    expect(bench.setup.unfinished).toEqual(SEALED);
  });

  test('outlasts a reload, unfinished or not, and a change of size', () => {
    const opened = openBench();
    opened.bench.draw(FLOORED);
    opened.bench.draw(SEALED);
    expect(reopen(opened).bench.setup).toMatchObject({ sketch: FLOORED, unfinished: SEALED, shape: SIZE });
    opened.bench.draw(OPENED);
    opened.bench.change({ shape: { ...opened.bench.setup.shape, width: 23 } });
    expect(reopen(opened).bench.setup.sketch).toEqual(OPENED.map((row) => `${row}??`));
    opened.bench.draw(rowsOf({ ...SIZE, width: 23 }));
    expect(reopen(opened).bench.setup.sketch).toBeUndefined();
  });

  test("is not replaced by a link's sketch, nor by another tab's tuning", () => {
    const opened = openBench();
    const other = openBench();
    opened.bench.draw(OPENED);
    opened.bench.openLink(writeLink({ ...opened.bench.setup, sketch: FLOORED }));
    opened.bench.change({ seed: 'oak' });
    opened.bench.draw(painted(FLOORED, [{ x: 7, y: 7 }], '~'));
    expect(reopen(opened).bench.setup.sketch).toEqual(OPENED);
    opened.bench.giveBack();
    expect(opened.bench.setup.sketch).toEqual(OPENED);
    other.stored.draft = opened.stored.draft;
    other.bench.change({ tuning: { params: { loops: 1 } } });
    expect(reopen(other).bench.setup.sketch).toEqual(OPENED);
  });

  test('is followed by the rooms of a series, and by the link', () => {
    const { bench } = openBench();
    bench.draw(OPENED);
    const member = memberOf({ setup: bench.setup, count: 24, everyMask: true }, 7);
    expect(toRows(singleRoom(member))[5].slice(6, 12)).toBe('##.###');
    expect(singleRoom(readLink(writeLink(bench.preview.setup)))).toEqual(bench.preview.room);
  });

  test('over any room of a floor, all of it kept, changes no tile', () => {
    const { bench, game } = openBench();
    for (const room of game.run.rooms.keys()) {
      bench.change({ room });
      const rows = toRows(bench.preview.room);
      bench.draw(toSketch(bench.preview.room));
      expect([bench.setup.room, bench.setup.unfinished, toRows(bench.preview.room)]).toEqual([null, undefined, rows]);
    }
  });

  test('any strokes leave a room that the hero can stand in', () => {
    const tile = fc.record({ x: fc.nat(SIZE.width - 1), y: fc.nat(SIZE.height - 1) });
    const letter = fc.constantFrom(...Object.keys(LETTERS));
    const stroke = fc.record({ from: tile, to: tile, letter, size: fc.integer({ min: 1, max: 3 }) });
    const { bench, game } = openBench();
    fc.assert(
      fc.property(fc.array(stroke, { maxLength: 5 }), (strokes) => {
        let rows = BLANK;
        for (const each of strokes) {
          const trail = lineBetween(each.from, each.to).flatMap((at) => tilesIn(nibAt(SIZE, at, each)));
          rows = painted(rows, trail, each.letter);
          bench.draw(rows);
          expect(bench.setup.unfinished ?? bench.setup.sketch ?? BLANK).toEqual(rows);
          expect(fits(roomOf(game.run), game.run.hero, game.run.hero.radius)).toBe(true);
        }
      }),
      { seed: 13, numRuns: 100 },
    );
  });
});

test('any part that is kept stays while the rest is rolled', () => {
  const corner = fc.record({ x: fc.nat(30), y: fc.nat(15), width: fc.constant(11), height: fc.constant(10) });
  fc.assert(
    fc.property(fc.nat(), corner, (seed, area) => {
      const room = generateRoom({ seed: `${seed}` });
      const [before, after] = [room, generateRoom({ seed: 'x', sketch: kept(rowsOf(room), area, toSketch(room)) })];
      const part = (each) => tilesIn(area).map(({ x, y }) => [each.tiles[y * 41 + x], each.ground[y * 41 + x]]);
      expect(part(after)).toEqual(part(before));
      expect(after.mask).toBe(before.mask);
    }),
    { seed: 13, numRuns: 100 },
  );
});

describe('a file', () => {
  const read = (text: string) => readDrawing(new TextEncoder().encode(text), 'mine.txt', SIZE);

  test('of a piece has an entrance for each gap, and comes back as it was', async () => {
    const { text } = await writePiece(OPENED, 'name: cell\nweight: 0.5');
    expect(text).toBe('name: cell\nweight: 0.5\n\n##+###\n#....#\n#....#\n#....#\n######\n');
    const { sketch, heading } = await read(text);
    expect(heading).toContain('weight: 0.5');
    expect((await writePiece(sketch, 'name: cell\nweight: 0.5')).text).toBe(text);
  });

  test.each([
    ['\uFEFFname: a\r\n\r\n#+#\r\n#x#\r\n###', { line: 4, column: 2 }],
    [`\n${[...BLANK, '???'].join('\n')}`, { line: 17 }],
    [SEALED.join('\n'), { line: 7, column: 8 }],
  ])('that is refused says where: %#', async (text, at) => {
    await expect(read(text)).rejects.toMatchObject({ at });
  });

  test('that is too large to draw on is refused', async () => {
    await expect(read(rowsOf({ width: 102, height: 9 }).join('\n'))).rejects.toThrow('sides of 9 to 101');
  });
});

test('a stored sketch that is no longer accepted opens as unfinished', () => {
  const { bench } = openBench({ version: 2, link: 'seed=oak&v=1', shipped: {}, work: { sketch: SEALED } });
  bench.change({ room: null });
  expect([bench.setup.sketch, bench.setup.unfinished, bench.preview.room.width]).toEqual([undefined, SEALED, 21]);
});

test('a draft from before Draw opens whole', () => {
  const link = 'seed=oak&floor=1&style=geomorph&width=31&height=21&doors=NS&loops=0.8&v=1';
  const { bench } = openBench({ version: 2, link, shipped: {} });
  expect(writeLink(bench.draft.read())).toBe(link);
});
