import { readFileSync } from 'node:fs';
import { readSaves, SAVE_VERSION, writeSaves } from '../../src/saves/save-file.ts';
import { midFight, result, savedRun } from '../support/saves.ts';
import { gamepad, keyboard } from './support/hands.ts';
import { landBlow, leaveBy, quickFight } from './support/pilot.ts';
import { button, downloaded, importFile, open, play, savedRuns, stock, stored } from './support/saves.ts';
import { expect, expectScreen, stateOf, test } from './support/test.ts';

const OLD_RUN = writeSaves({ runs: [savedRun('old')] });

test('closing the tab mid-fight and continuing gives the same run, paused', async ({ page, context }) => {
  const fight = quickFight();
  await page.goto(`./?seed=${fight.seed}`);
  await page.keyboard.press('Enter');
  await expectScreen(page, 'playing');
  await leaveBy(page, keyboard(page), fight);
  expect((await savedRuns(page))[0].run.room).toBe((await stateOf(page)).room);
  await landBlow(page, keyboard(page));
  await page.evaluate(() =>
    addEventListener('pagehide', () => localStorage.setItem('last seen', JSON.stringify(window.molespire.state()))),
  );
  await page.close({ runBeforeUnload: true });

  const again = await context.newPage();
  await again.goto('./');
  await expect.poll(() => again.evaluate(() => localStorage.getItem('last seen'))).not.toBeNull();
  await again.keyboard.press('Enter');
  await expectScreen(again, 'paused');
  const last = JSON.parse(await again.evaluate(() => localStorage.getItem('last seen')));
  // Where the camera leant is no part of the run.
  expect(await stateOf(again)).toEqual({ ...last, screen: 'paused', view: expect.anything() });
  await again.keyboard.press('Enter');
  await expect.poll(async () => (await savedRuns(again))[0].run.tick).toBeGreaterThan(last.tick + 60);
});

test('death ends the run for good, and its slowest speed is marked', async ({ page }) => {
  const saved = { ...midFight('doomed'), speed: 70 };
  const file = writeSaves({ runs: [saved] });
  await stock(page, { run: file });
  await page.keyboard.press('Enter');
  await button(page, 'Resume').press('Enter');
  await page.evaluate(() => window.poses.fall());
  expect(await savedRuns(page)).toEqual([]);
  await page.reload();
  await button(page, 'Records').click();
  await expect(page.getByRole('listitem')).toContainText([/Floor 1.*at 70% speed.*doomed/]);
  await importFile(page, file);
  await expect(page.getByText('A run in the file has since ended')).toBeVisible();
  expect(await savedRuns(page)).toEqual([]);
});

test('a link, a new run, the daily tower and a result all ask before replacing a run', async ({ page }) => {
  await page.clock.setFixedTime('2031-03-04T23:30:00-05:00');
  await stock(page, { run: OLD_RUN, results: writeSaves({ results: [result(1)] }) }, '?seed=linked');
  const before = await stored(page);
  const decline = async (seed: string) => {
    await expect(page.getByRole('dialog', { name: 'Replace the saved run?' })).toContainText(seed);
    await page.keyboard.press('Enter');
  };
  await page.keyboard.press('Enter');
  await decline('linked');
  await button(page, 'Records').click();
  await button(page, /seed-1/).click();
  await decline('seed-1');
  await page.keyboard.press('Escape');
  await button(page, 'Daily tower').click();
  await decline('daily-2031-03-05');
  expect(await stored(page)).toEqual(before);

  const pad = gamepad(page);
  await pad.press(button(page, 'Daily tower'));
  await pad.press(button(page, 'Replace'));
  await expectScreen(page, 'playing');
  expect(await savedRuns(page)).toMatchObject([{ run: { seed: 'daily-2031-03-05' } }]);
  expect(readSaves((await stored(page)).results).results[0]).toMatchObject({ seed: 'old', killedBy: null });
});

test('two tabs keep a run each, and one run is played in one tab', async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, '?seed=second');
  await open(page, '?seed=first');
  await play(page);
  await expect(button(other, 'Continue')).toBeVisible();
  await other.keyboard.press('Enter');
  await button(other, 'Keep both').click();
  await expectScreen(other, 'playing');
  const savedLate = async () => (await savedRuns(page)).filter(({ run }) => run.tick >= 120).map(({ run }) => run.seed);
  await expect.poll(async () => (await savedLate()).sort()).toEqual(['first', 'second']);

  await page.keyboard.press('Escape');
  const left = await stateOf(page);
  await other.keyboard.press('Escape');
  await button(other, 'Save and quit').press('Enter');
  await button(other, '2 saved runs').click();
  await button(other, /first/).click();
  expect(await stateOf(other)).toEqual(left);
  await expect(page.getByText('taken up in another tab')).toBeVisible();
  await expectScreen(page, 'title');
});

test('Save and quit saves a paused run that another tab has given up', async ({ page, context }) => {
  await open(page, '?seed=first');
  await play(page);
  await page.keyboard.press('Escape');
  const other = await context.newPage();
  await open(other, '?seed=second');
  await other.keyboard.press('Enter');
  await button(other, 'Replace').click();
  const seeds = async () => (await savedRuns(page)).map(({ run }) => run.seed).sort();
  await expect.poll(seeds).toEqual(['second']);
  await button(page, 'Save and quit').press('Enter');
  expect(await seeds()).toEqual(['first', 'second']);
});

test('an open menu shows the settings that another tab has changed', async ({ page, context }) => {
  const other = await context.newPage();
  await open(other);
  await open(page);
  await button(other, 'Pike').click();
  await expect(button(page, 'Pike')).toHaveAttribute('aria-pressed', 'true');
  for (const tab of [page, other]) await button(tab, 'Settings').click();
  await other.getByRole('switch', { name: 'Mute' }).click();
  await other.getByRole('slider', { name: 'Music' }).fill('20');
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('20');
});

test('with storage full the game plays, says so, and saves again once it can', async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    for (let size = 2 ** 23, n = 0; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`ballast ${n++}`, 'x'.repeat(size));
      } catch {}
    }
  });
  await play(page);
  await expect(page.getByText(/Cannot save.*full/)).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await expect(page.getByText(/Cannot save/)).toBeHidden();
  expect(await savedRuns(page)).toHaveLength(1);
});

test('with storage denied the game plays, says so, and can still export the run', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    }),
  );
  await open(page, '?seed=unkept');
  await expect(page.getByText(/Cannot save.*not allow/)).toBeVisible();
  await play(page);
  await page.keyboard.press('Escape');
  await button(page, 'Save and quit').press('Enter');
  await button(page, 'Records').click();
  expect(readSaves(await downloaded(page, 'Export')).runs).toMatchObject([{ run: { seed: 'unkept' } }]);
});

for (const [message, text] of [
  ['is damaged', OLD_RUN.slice(0, 900)],
  ['is from a newer version', OLD_RUN.replace(`"version":${SAVE_VERSION}`, '"version":999')],
]) {
  test(`a save that ${message} is kept and offered as a download`, async ({ page }) => {
    await stock(page, { run: text, results: `${text} ` });
    await button(page, new RegExp(message)).click();
    expect(await downloaded(page, 'Download')).toBe(text);
    await button(page, '1 of 2: show the next').click();
    expect(await downloaded(page, 'Download')).toBe(`${text} `);
    await page.keyboard.press('Escape');
    await page.reload();
    await play(page);
    await page.keyboard.press('Escape');
    await button(page, 'Give up').press('Enter');
    await button(page, 'Give up').press('Enter');
    expect(await stored(page)).toMatchObject({ run: text, results: `${text} ` });
    await button(page, new RegExp(message)).click();
    await button(page, 'Delete').click();
    await button(page, 'Delete').click();
    expect(await stored(page)).not.toHaveProperty('run');
    await button(page, 'Records').click();
    await expect(page.getByRole('listitem')).toContainText(['Given up']);
  });
}

test('practice leaves the saved run and the results as they were', async ({ page }) => {
  await stock(page, { run: writeSaves({ runs: [savedRun('real', { depth: 3 })] }) });
  await page.keyboard.press('Enter');
  await expectScreen(page, 'paused');
  const [before, state] = [await stored(page), await stateOf(page)];
  await page.evaluate(() => window.poses.practise());
  await page.evaluate(() => window.poses.fall());
  await button(page, 'Same seed').press('Enter');
  await expectScreen(page, 'playing');
  expect(await stored(page)).toEqual(before);
  await page.keyboard.press('Escape');
  await button(page, 'End practice').press('Enter');
  expect(await stateOf(page)).toEqual(state);
  expect(await stored(page)).toEqual(before);
});

test('an import merges results, takes settings and asks about the run', async ({ page }) => {
  await stock(page, { run: OLD_RUN, results: writeSaves({ results: [result(1), result(2)] }) });
  const before = await stored(page);
  await button(page, 'Records').click();
  await importFile(page, OLD_RUN.padEnd(2 * 1024 * 1024 + 1));
  await expect(page.getByText('Nothing was imported: the file must be at most 2 MB.')).toBeVisible();
  await importFile(page, readFileSync('assets/tuning.json', 'utf8'));
  await expect(page.getByText('the file is not a Molespire save')).toBeVisible();
  expect(await stored(page)).toEqual(before);

  const markup = '<img src=x onerror=alert(1)>';
  const results = [result(2), result(3, { seed: markup })];
  const file = writeSaves({ runs: [savedRun('new')], results, settings: { version: 1, music: 20, weapon: 'disc' } });
  await importFile(page, file);
  await button(page, 'Keep mine').click();
  await expect(page.getByText('Imported settings, 1 new result and 0 saved runs.')).toBeVisible();
  await expect(page.getByRole('listitem')).toContainText([markup, 'seed-2', 'seed-1']);
  expect((await stored(page)).run).toBe(OLD_RUN);

  await importFile(page, file);
  await button(page, 'Replace').click();
  const exported = readSaves(await downloaded(page, 'Export'));
  expect(exported).toMatchObject({ runs: readSaves(file).runs, settings: { music: 20 } });
  expect(exported.results.map(({ seed }) => seed)).toEqual(['old', markup, 'seed-2', 'seed-1']);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Continue')).toHaveAccessibleDescription('Floor 1, new');
  await expect(button(page, 'Disc')).toHaveAttribute('aria-pressed', 'true');
});

test('Escape answers one question of an import, and the next is still asked', async ({ page }) => {
  await stock(page, { run: OLD_RUN });
  await button(page, 'Records').press('Enter');
  const runs = [savedRun('first'), { ...savedRun('second'), savedAt: 5 }];
  await importFile(page, writeSaves({ runs }));
  await expect(page.getByRole('dialog')).toContainText(/Replace gives yours up.*first/s);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toContainText(/older than yours.*second/s);
  await button(page, 'Keep both').press('Enter');
  await expect(page.getByText('Imported 0 new results and 1 saved run.')).toBeVisible();
  expect((await savedRuns(page)).map(({ id }) => id).sort()).toEqual(['old', 'second']);
});

test("a link's seed survives going down the title, and is offered only once", async ({ page }) => {
  await open(page, '?seed=linked');
  for (const key of 'sssssswwwwww') await page.keyboard.press(key);
  await expect(page.getByLabel('Seed')).toHaveValue('linked');
  await button(page, 'New run').press('Enter');
  await expectScreen(page, 'playing');
  await page.reload();
  await page.keyboard.press('Enter');
  await expectScreen(page, 'paused');
  expect((await stateOf(page)).seed).toBe('linked');
});

test('a new run after a death leaves the other saved run be, unasked', async ({ page }) => {
  const doomed = { ...midFight('doomed'), savedAt: 1_800_000_000_001 };
  await stock(page, { run: OLD_RUN, 'run:doomed': writeSaves({ runs: [doomed] }) });
  await page.keyboard.press('Enter');
  await button(page, 'Resume').press('Enter');
  await page.evaluate(() => window.poses.fall());
  await button(page, 'Same seed').press('Enter');
  await expectScreen(page, 'playing');
  expect((await savedRuns(page)).map(({ run }) => run.seed).sort()).toEqual(['doomed', 'old']);
});

test('Records tells all of a result on a phone, and it and the pause menu link to the seed', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize({ width: 390, height: 664 });
  const results = [result(7, { killedBy: 'Volatile Bonecaller', weapon: 'catapult' })];
  await stock(page, { run: OLD_RUN, results: writeSaves({ results }) });
  const copied = async () => {
    await button(page, 'Copy link').press('Enter');
    await expect(page.getByText('Link copied.')).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await button(page, 'Records').press('Enter');
  await expect(page.getByRole('listitem')).toContainText('7 kills in 1:10');
  const killer = page.getByText('Volatile Bonecaller');
  expect(await killer.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  expect(await copied()).toBe(`${page.url()}?seed=seed-7`);
  await button(page, 'Daily').press('Enter');
  await expect(page.getByText('No daily tower has a result yet.')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Continue').press('Enter');
  expect(await copied()).toBe(`${page.url()}?seed=old`);
});

for (const [browser, asks] of [
  ['Safari/605.1.15', 1],
  ['Firefox/140.0', 0],
] as const) {
  test.describe(() => {
    test.use({ userAgent: `Mozilla/5.0 ${browser}` });
    test(`a run asks for lasting storage only where that shows no prompt: ${browser}`, async ({ page }) => {
      await open(page);
      await expect(page.getByText('Open in its own tab')).toBeHidden();
      await page.evaluate(() => {
        window.asks = 0;
        navigator.storage.persist = async () => ++window.asks > 0;
      });
      await play(page);
      await page.keyboard.press('Escape');
      expect(await page.evaluate(() => window.asks)).toBe(asks);
    });
  });
}
