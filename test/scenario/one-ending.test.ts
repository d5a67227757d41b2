import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Session } from '../../src/game/session.ts';
import { generateFloor } from '../../src/generator/floor.ts';
import { readSaves, writeSaveFiles, writeSaves } from '../../src/saves/save-file.ts';
import { mergeSaves, type RunQuestion } from '../../src/ui/saves/merging.ts';
import { RunKeeper } from '../../src/ui/saves/run-keeper.ts';
import { readSaveStore } from '../../src/ui/saves/save-store.ts';
import { SettingsStore } from '../../src/ui/settings.ts';
import { result, savedRun } from '../support/saves.ts';
import { useStorage } from '../support/storage.ts';

/** The smallest floor there is, as it is saved and read thousands of times. */
const FLOOR = generateFloor({ seed: 'small', depth: 1, params: { rooms: 2, extraRooms: 0 } });

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: 1_900_000_000_000 }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

type Storage = Record<string, string>;
type Answer = (question: RunQuestion) => string;

/** A tab with the real session and keeper. It hears nothing of other tabs, which is the harder case. */
function openTab(storage: Storage) {
  const session = new Session({});
  const keeper = new RunKeeper(session);
  const asked: RunQuestion[] = [];
  const actions = {
    start(seed: string, replacing = false) {
      session.quit();
      keeper.start(seed, 'shovel', replacing ? readSaveStore().runs[0]?.id : null);
      session.enterFloor(FLOOR);
    },
    resume(which = 0) {
      session.quit();
      const { runs } = readSaveStore();
      if (runs.length > 0) keeper.resume(runs[which % runs.length]);
    },
    playAndSave() {
      session.resume();
      session.advance(50);
      session.pause();
    },
    quit: () => session.quit(),
    die() {
      if (!session.run) return;
      Object.assign(session.run, { phase: 'dead', killedBy: 'Rat' });
      session.stepped.emit([{ type: 'died' }]);
      session.quit();
    },
    giveUp: () => keeper.giveUp(),
    export: () => writeSaveFiles(readSaveStore())[0],
    import(file: string, answer: Answer = ({ answers }) => answers.at(-1)) {
      session.quit();
      return mergeSaves(readSaves(file), new SettingsStore(), async (question) => {
        asked.push(question);
        return answer(question);
      });
    },
  };
  /** Turns to this tab, a second later. */
  return () => {
    useStorage(storage);
    vi.advanceTimersByTime(1000);
    return { ...actions, asked };
  };
}

/** Every run that these files hold, as "seed fate". Each run has a seed of its own. */
function fatesIn(...files: string[]): string[] {
  return files
    .map(readSaves)
    .flatMap(({ runs, results }) => [
      ...runs.map(({ run }) => `${run.seed} saved`),
      ...results.map(({ seed, killedBy }) => `${seed} ${killedBy ? 'died' : 'given-up'}`),
    ])
    .sort();
}

const fates = (storage: Storage) => fatesIn(...Object.values(storage));
const seedsOf = (list: string[], fate = '') => list.filter((one) => one.endsWith(fate)).map((one) => one.split(' ')[0]);

it('loses no run and counts none twice, in two browsers with two tabs each', async () => {
  const act = fc.constantFrom(
    ...['start', 'replace', 'resume', 'resume', 'playAndSave', 'playAndSave', 'quit', 'die', 'giveUp'],
    ...['export', 'export', 'import', 'import', 'import'],
  );
  const moves = fc.array(fc.tuple(fc.noBias(fc.nat(3)), fc.noBias(act), fc.noBias(fc.nat(11))), {
    maxLength: 60,
    size: 'max',
  });
  const met = new Set<string>();
  const property = fc.asyncProperty(moves, async (moves) => {
    const browsers: Storage[] = [{}, {}];
    const tabs = [...browsers, ...browsers].map(openTab);
    const files: string[] = [];
    for (const [turn, [where, action, pick]] of moves.entries()) {
      const [tab, storage] = [tabs[where](), browsers[where % 2]];
      const before = fates(storage);
      const [known, dead] = [new Set(seedsOf(before)), new Set(seedsOf(before, 'died'))];
      if (action === 'start' || action === 'replace') {
        tab.start(`run-${turn}`, action === 'replace');
        known.add(`run-${turn}`);
      } else if (action === 'export') {
        files.unshift(tab.export());
        expect(fatesIn(files[0])).toEqual(before);
      } else if (action === 'import') {
        const file = files[pick % files.length] ?? writeSaves({});
        const declined: string[] = [];
        await tab.import(file, ({ answers, runs }) => {
          const answer = answers[pick % answers.length];
          met.add(answer);
          if (answer === 'Keep mine') declined.push(runs['In the file'].match(/run-\d+/)[0]);
          return answer;
        });
        for (const seed of seedsOf(fatesIn(file))) if (!declined.includes(seed)) known.add(seed);
        for (const seed of seedsOf(fatesIn(file), 'died')) dead.add(seed);
      } else tab[action](pick);

      const after = fates(storage);
      for (const one of after) met.add(one.split(' ')[1]);
      expect(seedsOf(after).sort()).toEqual([...known].sort());
      expect(seedsOf(after, 'died')).toEqual(expect.arrayContaining([...dead]));
      if (!['replace', 'die', 'giveUp', 'import'].includes(action))
        expect(seedsOf(after, 'saved')).toEqual(expect.arrayContaining(seedsOf(before, 'saved')));
    }

    // Once each has all that the other had, they agree.
    for (const tab of tabs) tab().quit();
    const keepAll: Answer = ({ answers }) => (answers.includes('Keep both') ? 'Keep both' : answers[0]);
    for (const from of [0, 1]) {
      const file = tabs[from]().export();
      await tabs[1 - from]().import(file, keepAll);
    }
    expect(fates(browsers[0])).toEqual(fates(browsers[1]));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  const all = ['saved', 'died', 'given-up', 'Keep mine', 'Keep both', 'Replace', 'Leave it', 'Bring it back'];
  expect([...met].sort()).toEqual(all.sort());
});

/** Two browsers that hold the same run, and the file that took it across. */
async function sharedRun() {
  const [here, there]: Storage[] = [{}, {}];
  const [mine, theirs] = [here, there].map(openTab);
  mine().start('ember');
  mine().quit();
  const file = mine().export();
  await theirs().import(file);
  return { here, there, mine, theirs, file };
}

it.each([
  ['die', 'ember died'],
  ['giveUp', 'ember given-up'],
])('ends a saved run on importing its ending (%s)', async (action, fate) => {
  const { here, mine, theirs } = await sharedRun();
  theirs().resume();
  theirs()[action]();
  const ended = theirs().export();
  expect(await mine().import(ended)).toBe(
    'Imported 1 new result and 0 saved runs. A run that was saved here has ended elsewhere.',
  );
  expect(fates(here)).toEqual([fate]);
});

it('spares a run that was given up elsewhere but played on here', async () => {
  const { here, mine, theirs } = await sharedRun();
  mine().resume();
  mine().playAndSave();
  theirs().resume();
  theirs().giveUp();
  const ended = theirs().export();
  await mine().import(ended);
  expect(fates(here)).toEqual(['ember saved']);
});

it('asks before a death on a lower floor ends the run', async () => {
  const here = { 'molespire:run': writeSaves({ runs: [savedRun('ember', { depth: 5 })] }) };
  const tab = openTab(here);
  const file = writeSaves({ results: [result(1, { id: 'ember', seed: 'ember', depth: 2 })] });
  expect(await tab().import(file, () => 'Back')).toBe('Nothing was imported.');
  expect(fates(here)).toEqual(['ember saved']);
  await tab().import(file, () => 'End it');
  expect(fates(here)).toEqual(['ember died']);
});

it('brings back a run that was given up only when told to, and counts it once', async () => {
  const { here, mine, file } = await sharedRun();
  mine().resume();
  mine().giveUp();
  await mine().import(file, () => 'Leave it');
  expect(fates(here)).toEqual(['ember given-up']);
  await mine().import(file, () => 'Bring it back');
  expect(fates(here)).toEqual(['ember saved']);
  mine().resume();
  mine().die();
  expect(fates(here)).toEqual(['ember died']);
});

it('says which copy is newer, and what Replace does', async () => {
  const { mine, theirs, file } = await sharedRun();
  theirs().resume();
  theirs().playAndSave();
  const fartherOn = theirs().export();
  await theirs().import(file, () => 'Keep mine');
  mine().resume();
  await mine().import(fartherOn, () => 'Keep mine');
  theirs().start('other', true);
  const other = theirs().export();
  mine().start('latest');
  await mine().import(other, () => 'Keep mine');
  expect([...theirs().asked, ...mine().asked].map(({ text }) => text)).toEqual([
    'The file holds a copy of the same run, older than yours. Replace discards yours.',
    'The file holds a copy of the same run, older than yours, but farther on. Replace discards yours.',
    'The file holds another run, older than yours. Replace gives yours up.',
  ]);
});

it('shows once a run that version 1 left twice', () => {
  const saved = savedRun('saved');
  const endings = [
    result(1, { id: 'saved', killedBy: null }),
    result(2, { id: 'dead', killedBy: null }),
    result(3, { id: 'dead' }),
  ];
  useStorage({
    'molespire:results': writeSaves({ results: endings }),
    'molespire:run:a': writeSaves({ runs: [saved] }),
    'molespire:run:b': writeSaves({ runs: [{ ...saved, savedAt: saved.savedAt + 1 }] }),
    'molespire:run:c': writeSaves({ runs: [{ ...saved, id: 'dead' }] }),
  });
  expect(readSaveStore()).toMatchObject({ runs: [{ name: 'run:b' }], results: [endings[2]] });
});

it('changes nothing for a file whose settings are damaged', async () => {
  const here = {};
  const file = writeSaves({ results: [result(1)], settings: { version: 1, music: 'loud' } });
  await expect(openTab(here)().import(file)).rejects.toThrow('settings.music cannot be "loud"');
  expect(here).toEqual({});
});
