import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { paint, placeOf } from '../../src/tools/screenshots/draw-hand.ts';
import { copyCheckout } from '../support/checkout.ts';
import { overlayOf, runCommand } from './support/overlay.ts';
import { stored } from './support/saves.ts';
import { expect, stateOf, test } from './support/test.ts';

const cut = (rows: string[], { x, y, width, height }) =>
  rows.slice(y, y + height).map((row) => row.slice(x, x + width));

async function drop(page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('#overlay .o-dock', 'drop', { dataTransfer });
}

let checkout: string;
test.beforeAll(() => {
  checkout = mkdtempSync(join(tmpdir(), 'molespire-checkout-'));
});
test.afterAll(() => rmSync(checkout, { recursive: true }));

test('draw a piece, play it, download it and find it in a build', async ({ page }) => {
  const overlay = overlayOf(page);
  const cell = { x: 17, y: 9, width: 7, height: 6 };
  const walls = ['##..###', '#.....#', '#.....#', '#.....#', '#.....#', '#######'];
  await page.goto('./?debug&seed=ember');
  await overlay.press('Draw');
  await paint(page, 'Floor', 'box', [17, 9], [23, 14]);
  await paint(page, 'Wall', 'outline', [17, 9], [23, 14]);
  await expect(overlay.root).toContainText(/Not used yet: .*tile 18,10/);
  await paint(page, 'Floor', 'pen', [19, 9]);
  await paint(page, 'Ice', 'pen', [19, 12], [20, 12]);
  await paint(page, 'Lava', 'pen', [5, 5], [9, 5]);
  await page.keyboard.press('Control+z');

  await page.reload();
  await overlay.press('Play from here');
  const { rows, player } = await stateOf(page);
  expect(cut(rows, cell)).toEqual(walls);
  await page.keyboard.down('KeyS');
  await expect.poll(async () => (await stateOf(page)).player.y).toBeGreaterThan(player.y);
  await page.keyboard.up('KeyS');

  copyCheckout(checkout);
  await overlay.press('Draw');
  await overlay.control("The piece's heading").fill('name: ice cell\nweight: 1000\nturning: no');
  expect(await overlay.download('Download as a piece', join(checkout, 'assets/pieces'))).toEqual(['ice-cell.txt']);
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], { cwd: checkout });

  await page.route('**/rebuilt/**', (route) => {
    const [, path] = new URL(route.request().url()).pathname.split('/rebuilt/');
    return route.fulfill({ path: join(checkout, 'dist', path || 'index.html') });
  });
  await page.goto('./rebuilt/?debug#seed=ember&floor=2&room=0&v=1');
  await overlay.press('Gallery', 'Keep');
  await overlay.control('What to download').selectOption('this floor');
  const [file] = await overlay.download('JSON', checkout);
  const { rooms } = JSON.parse(readFileSync(join(checkout, file), 'utf8'));
  const index = rooms.findIndex(({ pieces }) => pieces[0]?.name === 'ice cell');
  await overlay.control('Room').selectOption(String(index));
  const met = await stateOf(page);
  expect(cut(met.rows, rooms[index].pieces[0])).toEqual(walls);
  expect(cut(met.ground, rooms[index].pieces[0])[3]).toBe('..---..');
});

test('a dropped file opens, a bad one is marked and changes nothing, and the link and command follow', async ({
  page,
}) => {
  const overlay = overlayOf(page);
  const folder = test.info().outputPath();
  runCommand('molespire room --seed oak --size 21x15 --out oak.tmj', folder);
  await page.goto('./?debug&seed=ember');
  await overlay.press('Gallery');
  await drop(page, 'oak.tmj', readFileSync(join(folder, 'oak.tmj'), 'utf8'));
  await expect(overlay.control('Width')).toHaveValue('21');
  await paint(page, 'Erase', 'box', [1, 1], [19, 7]);
  const [{ rows }, { tuning }] = [await stateOf(page), await stored(page)];

  await drop(page, 'bad.txt', 'name: bad\n\n#+#\n#!#\n###');
  await expect(overlay.message).toContainText('bad.txt was not used: piece has an unknown letter "!" at line 4');
  await expect(overlay.root.locator('mark')).toHaveText('!');
  expect([(await stateOf(page)).rows, (await stored(page)).tuning]).toEqual([rows, tuning]);

  await overlay.download('Download the sketch', folder);
  await overlay.press('Keep');
  const command = await overlay.control('Command').inputValue();
  expect(JSON.parse(runCommand(`${command} --format json`, folder).toString()).rows).toEqual(rows);
  await expect(overlay.control('Link')).toHaveValue(/&sketch=.*&v=2$/);

  await test.step('the map and the set of tiles are those of their commands', async () => {
    await overlay.press('Tune');
    for (const view of ['Map', 'Tiles']) {
      await overlay.press(view);
      await overlay.enter('Tile width', '7');
      await overlay.control('cave').check();
      const [file] = await overlay.download('JSON', folder);
      const own = await overlay.control(`Command for the ${view.toLowerCase()}`).inputValue();
      expect(readFileSync(join(folder, file), 'utf8')).toBe(runCommand(`${own} --format json`, folder).toString());
    }
  });
});

test('Fit offers its result, and changes nothing until it is taken', async ({ page }) => {
  const overlay = overlayOf(page);
  await page.goto('./?debug&seed=ember');
  await overlay.press('Fit');
  await overlay.control('loops from').fill('7');
  await overlay.press('Find parameters');
  await expect(overlay.message).toContainText('loops cannot be from 7 to 6');
  await overlay.control('loops from').fill('4');
  // In one turn of the page, so that no search is quick enough to finish first.
  await overlay.button('Find parameters').evaluate((find: HTMLElement) => {
    for (const each of [find, find.nextElementSibling as HTMLElement]) each.click();
  });
  await expect(overlay.root.getByRole('status')).toHaveText('Cancelled.');
  await overlay.press('Find parameters');
  await expect(overlay.root).toContainText(/With B, \d+% of \d+ fresh rooms/, { timeout: 60_000 });
  expect((await stored(page)).tuning).toBeUndefined();
  await overlay.press('Take as B');
  await expect(overlay.root.getByText(/^From A to B: .*loops/)).toBeVisible();
  expect((await stored(page)).tuning).toContain('cellars.loops=');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('one finger draws, and two zoom and leave no mark', async ({ page }) => {
    const overlay = overlayOf(page);
    const cdp = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      cdp.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    await page.goto('./?debug&seed=ember');
    await overlay.button('Draw').tap();
    await overlay.button('Paving brush').tap();
    await expect(overlay.button('Clear')).toBeInViewport({ ratio: 1 });
    const [from, to] = [await placeOf(page, [10, 12]), await placeOf(page, [30, 12])];
    await touch('touchStart', from);
    await touch('touchMove', to);
    await touch('touchEnd');
    await expect.poll(async () => (await stateOf(page)).ground?.[12]).toContain('_'.repeat(22));
    const { ground } = await stateOf(page);

    const [left, right] = [await placeOf(page, [18, 5]), await placeOf(page, [22, 5])];
    await touch('touchStart', left);
    await touch('touchStart', left, right);
    await touch('touchMove', left, { ...right, x: right.x + 60 });
    await touch('touchEnd');
    await expect.poll(async () => (await placeOf(page, [22, 5])).x).toBeGreaterThan(right.x + 50);
    expect((await stateOf(page)).ground).toEqual(ground);
  });
});
