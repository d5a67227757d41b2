import { writeSaves } from '../../src/saves/save-file.ts';
import { savedRun } from '../support/saves.ts';
import { overlayOf } from './support/overlay.ts';
import { button, open, play, savedRuns, stock, stored } from './support/saves.ts';
import { expect, expectScreen, stateOf, test } from './support/test.ts';

const RUN = writeSaves({ runs: [savedRun('brittle', { depth: 2 })] });

test('a crash shows the seed and floor, and leaves the last good save', async ({ page, context, faults }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./?seed=brittle');
  await play(page);
  const good = await page.evaluate(() => {
    Math.sqrt = () => {
      throw new Error('The lantern went out');
    };
    return Object.values(localStorage);
  });
  await expect(page.getByRole('dialog', { name: 'The game has crashed' })).toContainText('Seed: brittle Floor: 1');
  await page.keyboard.press('Escape');
  await button(page, 'Copy').press('Enter');
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Seed: brittle\nFloor: 1\n.*lantern/);
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').press('Enter')]);
  expect(Object.values(await stored(page))).toEqual(good);
  await button(page, 'Continue').click();
  expect(await stateOf(page)).toMatchObject({ screen: 'paused', seed: 'brittle' });
  expect(faults.splice(0).join()).toContain('The lantern went out');
});

test('a crash under the overlay is shown, and no key sets the game going again', async ({ page, faults }) => {
  await page.goto('./?seed=brittle');
  await play(page);
  await page.keyboard.press('Backquote');
  await overlayOf(page).press('Gallery');
  await page.evaluate(() => {
    const { round } = Math;
    Math.round = () => {
      Math.round = round;
      throw new Error('The lantern went out');
    };
  });
  await expect(page.getByRole('dialog', { name: 'The game has crashed' })).toContainText('Seed: brittle');
  await button(page, 'Copy').click({ trial: true });
  const crashed = await stateOf(page);
  for (const key of ['Backquote', 'Backquote', 'KeyD', 'Escape']) await page.keyboard.press(key, { delay: 50 });
  expect(await stateOf(page)).toEqual({ ...crashed, screen: 'paused' });
  expect(faults.splice(0).join()).toContain('The lantern went out');
});

test('a spoilt state is never saved, and ends as a crash', async ({ page, faults }) => {
  await stock(page, { run: RUN });
  await page.keyboard.press('Enter');
  await expectScreen(page, 'paused');
  await page.evaluate(() => Object.assign(window.poses.hero(), { coins: Number.NaN }));
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'The game has crashed' })).toContainText('Floor: 2');
  expect(await savedRuns(page)).toMatchObject([{ run: { tick: 0, hero: { coins: 0 } } }]);
  expect(faults.splice(0).join()).toContain('spoilt');
});

test('errors from other scripts do not stop the game', async ({ page, faults }) => {
  await page.route('**/wallet.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `
        Promise.reject('No wallet');
        Promise.reject(Object.assign(new Error('Masked'), { stack: 'fill@webkit-masked-url://hidden/:27:5' }));
        addEventListener('focusin', () => { throw new Error('Called by the game') }, { once: true });
        throw new Error('Thrown at once');`,
    }),
  );
  await open(page);
  await page.addScriptTag({ url: '../wallet.js' });
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => faults.length).toBe(4);
  await button(page, 'New run').click();
  await expectScreen(page, 'playing');
  faults.length = 0;
});

test('without Web Audio, or word of gestures, the game is only silent', async ({ page }) => {
  await page.addInitScript(() => {
    delete window.AudioContext;
    delete Navigator.prototype.userActivation;
  });
  await page.goto('./');
  await play(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
});

for (const file of ['engine-*.js', 'phaser-*.js', 'atlas-*', 'index-*.js', 'index-*.css']) {
  test(`a message shows when ${file} fails to load`, async ({ page, faults }) => {
    await stock(page, { run: RUN });
    await page.route(`**/assets/${file}`, (route) => route.abort());
    await page.goto('./');
    await expect(page.getByText(/file (has )?failed to load/).filter({ visible: true })).toBeInViewport();
    expect(await stored(page)).toEqual({ run: RUN });
    expect(faults.splice(0).join()).toContain('ERR_FAILED');
  });
}
