import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { toRows } from '../../src/core/grid.ts';
import { writeLink } from '../../src/formats/link.ts';
import { Session } from '../../src/game/session.ts';
import { paramsFor } from '../../src/generator/params/tuning.ts';
import { generateRoom } from '../../src/generator/room.ts';
import { commandFor } from '../../src/overlay/command.ts';
import { DraftKeeper } from '../../src/overlay/draft.ts';
import { axisOf, binsOf, tally } from '../../src/overlay/drawing/axis.ts';
import { differences, withShipped, withValues } from '../../src/overlay/edits.ts';
import { nameFor } from '../../src/overlay/file-name.ts';
import { narrate } from '../../src/overlay/narration.ts';
import { makePreview, singleRoom } from '../../src/overlay/preview.ts';
import { openReRun } from '../../src/overlay/re-run.ts';
import { memberOf, stemFor } from '../../src/overlay/series.ts';
import { fits } from '../../src/rules/space/terrain.ts';
import { roomOf } from '../../src/rules/state.ts';
import { anyRoomOptions } from '../support/any-settings.ts';
import { openBench as open } from '../support/workbench.ts';

const looped = (loops) => ({ tuning: { params: { loops } } });

describe('the workbench', () => {
  test('changes nothing by looking, and shows the room that is being played', () => {
    const { game, bench, stored } = open();
    expect(toRows(bench.preview.room)).toEqual(toRows(roomOf(game.run)));
    expect(game.practice).toBe(false);
    expect(stored.draft).toBeUndefined();
  });

  test('cheats on a copy', () => {
    const { game, bench } = open();
    game.advance(100);
    const before = structuredClone(game.run);
    bench.cheat((run) => Object.assign(run, { invulnerable: true }));
    expect(game.run).toEqual({ ...before, invulnerable: true });
    expect(game.realRun).toEqual(before);
  });

  test('never leaves the hero in a wall, nor touches the real run, whatever is changed', () => {
    const { game, bench } = open();
    const before = structuredClone(game.run);
    fc.assert(
      fc.property(anyRoomOptions, fc.option(fc.nat(2), { freq: 2 }), (options, room) => {
        const { style, width, height, mask, biome, params } = options;
        bench.change({ room, biome, shape: { style, width, height, mask }, tuning: { params } });
        const { hero } = game.run;
        expect(fits(roomOf(game.run), hero, hero.radius)).toBe(true);
        expect(toRows(roomOf(game.run))).toEqual(toRows(bench.preview.room));
      }),
      { seed: 6, numRuns: 200 },
    );
    expect(game.realRun).toEqual(before);
  });

  test('puts the hero back on the same spot when a slider comes back', () => {
    const { game, bench } = open();
    const { x, y } = game.run.hero;
    for (const dugShare of [0.1, 0.2, 0.3, 0.6]) bench.change({ tuning: { params: { dugShare, chambers: 0 } } });
    bench.change({ tuning: {} });
    expect(game.run.hero).toMatchObject({ x, y });
  });

  test('finds one re-run after another', () => {
    const { bench } = open();
    bench.change({ shape: { style: 'tunnels', width: 9, height: 9, mask: 15 } });
    vi.spyOn(performance, 'now').mockReturnValue(0);
    const seeds = [1, 2].map(() => {
      openReRun(bench);
      expect(bench.preview.room.attempts).toBeGreaterThan(1);
      return bench.setup.seed;
    });
    vi.restoreAllMocks();
    expect(seeds[1]).not.toBe(seeds[0]);
  });

  test('undoes a whole drag at once, and redoes it', () => {
    const { game, bench } = open();
    for (const loops of [0.6, 0.7, 0.8]) bench.change(looped(loops), 'loops');
    bench.history.endGesture();
    bench.change(looped(0.9), 'loops');
    bench.undo();
    expect(game.tuning).toEqual(looped(0.8).tuning);
    bench.undo();
    expect(game.tuning).toEqual({});
    bench.redo();
    expect(game.tuning).toEqual(looped(0.8).tuning);
  });

  test('keeps the last good settings, and names the key at fault', () => {
    const { bench, messages, stored } = open();
    bench.change(looped(0.8));
    const [setup, draft] = [bench.setup, stored.draft];
    bench.attempt(() => bench.change({ seed: ' ' }));
    bench.attempt(() => bench.change({ tuning: { biomes: { forge: { widestOpen: 1 } } } }));
    bench.openLink('seed=a&room=40&v=1');
    expect(messages).toEqual([
      expect.stringMatching(/^seed must/),
      expect.stringMatching(/^widestOpen must .* in the forge/),
      expect.stringMatching(/^The link was not used: room must be a whole number from 0 to \d+, not 40/),
    ]);
    expect([bench.setup, stored.draft]).toEqual([setup, draft]);
  });

  test('takes up a draft without putting it in the real run, and keeps it when a link is opened', () => {
    const { game, bench, stored } = open('seed=a&loops=0.8&v=1');
    expect(bench.setup).toMatchObject({ seed: 'ember', ...looped(0.8) });
    expect([bench.showsOther, game.practice, game.tuning]).toEqual([true, false, {}]);
    bench.openLink('seed=b&loops=0.1&v=1');
    expect(stored.draft).toBe('seed=a&loops=0.8&v=1');
    bench.undo();
    expect(game.tuning).toMatchObject(looped(0.8).tuning);
  });

  test('counts a series from the same seed while its rooms are opened', () => {
    const { bench } = open();
    bench.change({ seed: 'ember-17' });
    expect(bench.stem).toBe('ember');
    bench.change({ seed: 'old-oak-42' });
    expect(bench.stem).toBe('old-oak-42');
  });

  test('counts a series from a seed that is a negative number', () => {
    expect(stemFor('-5', '')).toBe('-5');
    expect(stemFor('-5-12', '-5')).toBe('-5');
  });
});

describe('looking at a room of other settings', () => {
  function visit() {
    const opened = open();
    const { bench } = opened;
    bench.change({ ...looped(0.1), biome: 'forge' });
    const member = memberOf({ setup: bench.setup, count: 24, everyMask: true }, 2);
    bench.change({ ...looped(0.9), biome: 'crypt' });
    const before = { setup: bench.setup, draft: opened.stored.draft };
    bench.look(member);
    return { ...opened, before, rows: toRows(singleRoom(member)) };
  }

  test('shows and plays it, and leaves the settings and their stored copy', () => {
    const { game, bench, stored, before, rows } = visit();
    bench.cheat(() => {});
    expect([toRows(roomOf(game.run)), toRows(bench.preview.room)]).toEqual([rows, rows]);
    expect(bench.setup).toEqual({ ...before.setup, seed: 'ember-3', room: null });
    expect(stored.draft).toBe(before.draft);
  });

  test('ends with the next change, which is made to the settings', () => {
    const { game, bench } = visit();
    bench.change({ depth: 2 });
    expect([bench.showsOther, game.tuning, game.run.biome]).toEqual([false, looped(0.9).tuning, 'crypt']);
  });

  test('ends with practice', () => {
    const { game, bench } = visit();
    game.leavePractice();
    expect(toRows(bench.preview.room)).toEqual(toRows(roomOf(game.run)));
  });

  test('goes on when the same seed is started after a death, but not another', () => {
    const { game, rows } = visit();
    for (const _ of [1, 2]) {
      game.run.phase = 'dead';
      game.start('ember-3');
      expect([game.screen, toRows(roomOf(game.run))]).toEqual(['playing', rows]);
    }
    game.start('another');
    expect(game.climber).toMatchObject({ seed: 'another', depth: 1 });
  });
});

describe('the stored draft', () => {
  const FIRST_VERSION =
    'seed=oak&floor=5&biome=forge&style=geomorph&width=31&height=21&doors=NS&loops=0.8&crypt.chambers=0.11&forge.fill=cave&v=1';
  const tuningAfter = (draft, shipped) => open(draft, shipped).bench.setup.tuning;

  test('of version 1 opens whole', () => {
    const draft = new DraftKeeper({ game: new Session({}), readDraft: () => FIRST_VERSION });
    expect(writeLink(draft.read())).toBe(FIRST_VERSION);
    const later = tuningAfter(FIRST_VERSION, { params: { straightness: 0.12 }, biomes: { crypt: { loops: 0 } } });
    expect(paramsFor('crypt', later)).toMatchObject({ loops: 0.8, chambers: 0.11, straightness: 0.12 });
  });

  test('hides nothing of a tuning that is shipped later, but for what was edited', () => {
    const first = { params: { straightness: 0.12 }, biomes: { crypt: { loops: 0.77, chambers: 0.11 } } };
    const second = { params: { straightness: 0.34 }, biomes: { crypt: { loops: 0.66, chambers: 0.22 } } };
    const { bench, stored } = open(undefined, first);
    bench.change({ seed: 'random' });
    expect(tuningAfter(stored.draft, second)).toEqual(second);
    // An edit back to the biome's own preset leaves no entry, and is an edit all the same.
    const { loops } = paramsFor('crypt');
    bench.change({ tuning: withValues(first, 'crypt', { loops }) });
    const later = tuningAfter(stored.draft, second);
    expect(paramsFor('crypt', later)).toMatchObject({ loops, chambers: 0.22, straightness: 0.34 });
  });

  test('opens as it was left if its edits cannot work with what is shipped later', () => {
    const { bench, stored } = open(undefined, { params: { widestOpen: 4 } });
    const tuning = { params: { widestOpen: 4, corridorWidth: 3 }, biomes: {} };
    bench.change({ tuning });
    expect(tuningAfter(stored.draft, { params: { widestOpen: 2, corridorWidth: 1 } })).toEqual(tuning);
  });

  test('outlasts edits to a link until the user takes them as their own', () => {
    const { bench, stored } = open(FIRST_VERSION);
    bench.openLink('seed=b&loops=0.1&v=1');
    bench.change(looped(0.2));
    bench.change({ seed: 'c' });
    expect(stored.draft).toBe(FIRST_VERSION);
    bench.change({ isBorrowed: false });
    expect(tuningAfter(stored.draft)).toMatchObject(looped(0.2).tuning);
  });

  test("takes a link's tuning with its first edit if there is none to lose", () => {
    const { bench, stored } = open();
    bench.openLink('seed=b&loops=0.1&v=1');
    bench.change({ seed: 'c' });
    expect(stored.draft).toBeUndefined();
    bench.change(looped(0.2));
    expect(tuningAfter(stored.draft)).toMatchObject(looped(0.2).tuning);
  });

  test('keeps what another tab or a newer version wrote, while only the place changes', () => {
    const { bench, stored } = open();
    stored.draft = FIRST_VERSION;
    bench.change({ seed: 'c' });
    expect(paramsFor('forge', tuningAfter(stored.draft)).fill).toBe('cave');
    stored.draft = { version: 3 };
    bench.change({ seed: 'd' });
    expect([stored.draft, bench.draft.trouble]).toEqual([{ version: 3 }, expect.stringContaining('version is 3')]);
  });

  test('is said to be unstored until it is stored, whatever else is said', () => {
    const { bench, stored } = open();
    stored.isFull = true;
    bench.change(looped(0.2));
    bench.say('Imported.');
    expect(bench.draft.trouble).toContain('cannot store');
    stored.isFull = false;
    bench.change(looped(0.3));
    expect(bench.draft.trouble).toBeNull();
  });
});

test('different rooms of one seed download under different names', () => {
  const settings = [{}, { biome: 'forge' }, { width: 31 }, { params: { straightness: 0 } }];
  const rooms = settings.map((options) => generateRoom({ seed: 'e'.repeat(64), ...options }));
  expect(new Set(rooms.map(nameFor)).size).toBe(settings.length);
});

describe('an edit', () => {
  const tuning = { params: { loops: 0.2 }, biomes: { crypt: { loops: 0.7, chambers: 0.1 } } };

  test('of all biomes wins over what one of them had', () => {
    expect(withValues(tuning, 'all', { loops: 1 })).toEqual({
      params: { loops: 1 },
      biomes: { crypt: { chambers: 0.1 } },
    });
  });

  test('of one biome leaves no entry for a value that it has anyway', () => {
    expect(withValues(tuning, 'crypt', { loops: 0.2 }).biomes).toEqual({ crypt: { chambers: 0.1 } });
  });

  test('is reset in one biome, even against a value for all', () => {
    const reset = withShipped(tuning, 'crypt', { shipped: {}, names: ['loops'] });
    expect(differences(reset, {}, 'crypt')).toEqual(['chambers']);
    expect(paramsFor('forge', reset).loops).toBe(0.2);
  });
});

test('the record of a room that was dug again tells of the failure, and then of the second attempt', () => {
  const setup = { ...open().bench.setup, room: null, shape: { style: 'tunnels', width: 9, height: 9, mask: 15 } };
  const previews = Array.from({ length: 500 }, (_, n) => makePreview({ ...setup, seed: `s${n}` }));
  const { steps } = previews.find(({ room }) => room.attempts > 1);
  const story = narrate(steps).map(({ text }) => text);
  expect(story.join(' ')).toMatch(/^Attempt 1 starts .* Attempt 1 has failed: [^.]+\. Attempt 2 starts/);
});

test('a histogram counts each room that has a value once', () => {
  const whole = Float32Array.of(3, 3, 5, Number.NaN);
  expect(tally(whole, binsOf(axisOf([whole])))).toEqual([2, 0, 1]);
  const shares = Float32Array.of(0.25, 0.5, 0.75);
  expect(tally(shares, binsOf(axisOf([shares]))).flatMap((count, bin) => (count ? [bin] : []))).toEqual([0, 16, 31]);
});

test('a seed stays text in the command for a room', () => {
  const setup = { ...open().bench.setup, seed: "-it's $(here)" };
  expect(commandFor(setup)).toBe(`molespire floor --seed='-it'\\''s $(here)' --depth 1 --room 0`);
});
