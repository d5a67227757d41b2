import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
import { IDLE } from '../../src/rules/intent.ts';
import { placeHero } from '../../src/rules/travel.ts';
import { bestFirst, mergeResults } from '../../src/saves/results.ts';
import { isSound } from '../../src/saves/run-schema.ts';
import {
  LARGEST_SAVE_FILE,
  NewerSaveError,
  readSaveFile,
  readSaves,
  SAVE_VERSION,
  writeSaveFiles,
  writeSaves,
} from '../../src/saves/save-file.ts';
import { advance, isFighting, reopened, result, savedRun } from '../support/saves.ts';

/** Two small rooms, so that damage mostly falls on the fight. */
function bossFight(depth: number) {
  const saved = savedRun('damage', { depth, weapon: 'disc', tuning: { params: { rooms: 2, extraRooms: 0 } } });
  placeHero(saved.run, saved.run.exit);
  while (saved.run.tick < 300 || !isFighting(saved.run)) advance(saved);
  return writeSaves({ runs: [saved], results: [result(1, { seed: 'crème brûlée' })], settings: { version: 1 } });
}

const TEXTS = [3, 6, 9, 12].map(bossFight);
const [TEXT] = TEXTS;
const RUNS = 400;
const bytes = (text: string) => new TextEncoder().encode(text);

function edited(edit: (json) => unknown, text = TEXT) {
  const json = JSON.parse(text);
  edit(json);
  return JSON.stringify(json);
}

function pathsIn(value, path = []) {
  const children = typeof value === 'object' && value ? Object.entries(value) : [];
  return children.flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

/** A run that opens must play on, and whatever of it would be saved must open. */
function expectPlayableOrRefused(text: string) {
  let saves: ReturnType<typeof readSaves>;
  try {
    saves = readSaves(text);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^the file is .{5,200}$/u);
    return;
  }
  for (const saved of saves.runs) {
    const fighting = { ...IDLE, move: { x: 1, y: 0.5 }, attack: true, choose: 0 };
    for (let steps = 0; steps < 90; steps++) advance(saved, { ...fighting, dig: steps === 60 });
    if (isSound(saved.run)) expect(reopened(saved).run.tick).toBe(saved.run.tick);
  }
}

describe('damage gives a run that plays on, or a clear refusal', () => {
  it('to the text', () => {
    const patch = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom('-', '9', '0', 'e9', '.', '"', ',', '}'));
    const property = fc.property(
      fc.constantFrom(...TEXTS),
      fc.noBias(fc.nat()),
      fc.nat(3),
      patch,
      (text, place, cut, put) => {
        const at = place % text.length;
        expectPlayableOrRefused(text.slice(0, at) + put + text.slice(at + cut));
      },
    );
    fc.assert(property, { seed: 1, numRuns: RUNS });
  });

  it('to any one value', () => {
    const paths = TEXTS.map((text) => pathsIn(JSON.parse(text)));
    const extreme = fc.constantFrom(
      undefined,
      null,
      [],
      0,
      -1,
      0.5,
      1,
      7,
      500,
      1e15,
      1e300,
      true,
      'windup',
      'constructor',
    );
    const value = fc.oneof({ arbitrary: extreme, weight: 4 }, { arbitrary: fc.jsonValue({ maxDepth: 2 }), weight: 1 });
    const property = fc.property(fc.nat(TEXTS.length - 1), fc.noBias(fc.nat()), value, (which, place, put) => {
      const path = paths[which][place % paths[which].length];
      const change = (json) => {
        path.slice(0, -1).reduce((inner, key) => inner[key], json)[path.at(-1)] = put;
      };
      expectPlayableOrRefused(edited(change, TEXTS[which]));
    });
    fc.assert(property, { seed: 2, numRuns: RUNS });
  });

  it('to the length', () => {
    for (let length = 0; length < TEXT.length; length += 97)
      expect(() => readSaves(TEXT.slice(0, length))).toThrow(/^the file is (empty|not valid JSON)/);
  });
});

it.each([
  ['{"version":1,"params":{}}', 'is not a Molespire save'],
  [edited((json) => delete json.results), 'is damaged: results is missing'],
  [edited((json) => Object.assign(json, { version: '1' })), 'is damaged: version cannot be "1"'],
  [edited(({ runs }) => Object.assign(runs[0].run.hero, { hp: -3 })), 'is damaged: runs.0.run.hero.hp cannot be -3'],
  [edited(({ runs }) => Object.assign(runs[0].run, { room: 9 })), 'is damaged: runs.0.run has its hero in no room'],
  [
    edited(({ runs }) => runs[0].run.rooms[1].tiles.pop()),
    'is damaged: runs.0.run.rooms.1 has the wrong number of tiles',
  ],
  [
    edited(({ results }) => Object.assign(results[0], { seed: ' ' })),
    'is damaged: seed must be 1 to 64 characters long, not 0',
  ],
])('names the fault (%#)', (text, problem) => {
  expect(() => readSaves(text)).toThrow(`the file ${problem}`);
});

it('tells a newer file from a damaged one, whatever else it holds', () => {
  const newer = JSON.stringify({ format: 'molespire-saves', version: SAVE_VERSION + 1, towers: [] });
  expect(() => readSaves(newer)).toThrow(NewerSaveError);
});

it('reads a file that an editor has saved again', () => {
  const again = `\uFEFF${JSON.stringify(JSON.parse(TEXT), null, '\t').replaceAll('\n', '\r\n').normalize('NFD')}\r\n`;
  expect(readSaveFile(bytes(again))).toEqual(readSaves(TEXT));
});

it('reads a file of 2 MB, and refuses one byte more', () => {
  const full = TEXT + ' '.repeat(LARGEST_SAVE_FILE - bytes(TEXT).length);
  expect(readSaveFile(bytes(full)).runs).toHaveLength(1);
  expect(() => readSaveFile(bytes(`${full} `))).toThrow('the file must be at most 2 MB');
});

it('exports more than 2 MB as several files, which hold everything', () => {
  const results = Array.from({ length: 6000 }, (_, n) => result(n, { seed: '🐀'.repeat(64) }));
  const files = writeSaveFiles({ runs: readSaves(TEXT).runs, results, settings: { version: 1 } });
  const read = files.map((text) => readSaveFile(bytes(text)));
  expect(read).toHaveLength(2);
  expect(read.flatMap((saves) => saves.results)).toEqual(results);
  expect(read.flatMap((saves) => saves.runs)).toHaveLength(1);
  expect(read[0].settings).toEqual({ version: 1 });
});

it('merges results with none dropped and none doubled', () => {
  const numbers = fc.array(fc.nat(40));
  const property = fc.property(numbers, numbers, (mine, theirs) => {
    const merged = mergeResults(
      mine.map((n) => result(n)),
      theirs.map((n) => result(n)),
    );
    expect(merged).toEqual([...new Set([...mine, ...theirs])].sort((a, b) => b - a).map((n) => result(n)));
  });
  fc.assert(property, { seed: 3 });
});

it('keeps one ending for a run, in whichever order they come: the better death, or else the later giving up', () => {
  const gaveUp = result(1, { killedBy: null, depth: 9 });
  const gaveUpLater = result(1, { killedBy: null, endedAt: gaveUp.endedAt + 1 });
  const weakestFirst = [gaveUp, gaveUpLater, result(1, { endedAt: 5 }), result(1, { score: 99 })];
  for (const [index, stronger] of weakestFirst.entries()) {
    for (const weaker of weakestFirst.slice(0, index)) {
      expect(mergeResults([weaker], [stronger])).toEqual([stronger]);
      expect(mergeResults([stronger], [weaker])).toEqual([stronger]);
    }
  }
});

it('reads a result whose weapon this game does not have', () => {
  const results = [result(1, { weapon: 'catapult' }), result(2)];
  expect(readSaves(writeSaves({ results })).results).toEqual(results);
});

it('ranks by floor, then by score', () => {
  const results = [
    result(1, { depth: 2, score: 900 }),
    result(2, { depth: 3, score: 5 }),
    result(3, { depth: 3, score: 6 }),
  ];
  expect(bestFirst(results).map(({ id }) => id)).toEqual(['r3', 'r2', 'r1']);
});
