import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { PNG } from 'pngjs';
import { gamepad } from './support/hands.ts';
import { overlayOf, runCommand } from './support/overlay.ts';
import { button, play, stored } from './support/saves.ts';
import { expect, expectScreen, stateOf, test } from './support/test.ts';

const rowsOf = async (page) => (await stateOf(page)).rows;

/** Holds each direction in turn until the hero has moved. */
async function walk(page) {
  const { player } = await stateOf(page);
  const keys = ['KeyS', 'KeyD', 'KeyW', 'KeyA'];
  let turn = 0;
  await expect
    .poll(async () => {
      await page.keyboard.press(keys[turn++ % keys.length], { delay: 150 });
      const { x, y } = (await stateOf(page)).player;
      return Math.hypot(x - player.x, y - player.y);
    })
    .toBeGreaterThan(0.05);
}

test('tune, sample, open an outlier, play it, export, and get the same room elsewhere', async ({ page, browser }) => {
  const overlay = overlayOf(page);
  const folder = test.info().outputPath();
  await page.goto('./?debug&seed=ember');
  await overlay.control('Biome').selectOption('grotto');

  await test.step('the room in the game changes before the slider is let go', async () => {
    const before = await rowsOf(page);
    const { x, y, width, height } = await overlay.control('straightness').boundingBox();
    await page.mouse.move(x + width * 0.1, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.9, y + height / 2, { steps: 3 });
    await expect.poll(() => rowsOf(page)).not.toEqual(before);
    await page.mouse.up();
  });

  const loops = overlay.root.getByRole('figure', { name: 'loops' });
  await overlay.press('Sample', 'Pin as A');
  await overlay.enter('loops value', '1');
  await expect(overlay.root.getByText(/^From A to B: loops [\d.]+ → 1$/)).toBeVisible();
  await expect(overlay.root.getByRole('status')).toContainText('1000 rooms in');
  const [meanOfB, meanOfA] = await Promise.all(
    ['.o-b', '.o-a'].map(async (series) => Number.parseFloat(await loops.locator(series).innerText())),
  );
  expect(meanOfB).toBeGreaterThan(meanOfA);

  const outlier = loops.getByRole('button', { name: /^max/ });
  const most = (await outlier.innerText()).replace('max ', '');
  await outlier.click();
  await expect(overlay.root.locator('.o-fact', { hasText: 'loops' })).toHaveText(`loops ${most}`);
  const { seed, rows } = await stateOf(page);
  expect(seed).toMatch(/^ember-\d+$/);
  await overlay.press('Play from here');
  await walk(page);

  await overlay.press('Keep');
  expect(await overlay.download('Export tuning', folder)).toEqual(['tuning.json']);
  const command = await overlay.control('Command').inputValue();
  const json = runCommand(`${command} --format json`, folder).toString();
  expect(JSON.parse(json).rows).toEqual(rows);
  const [file] = await overlay.download('JSON', folder);
  expect(readFileSync(join(folder, file), 'utf8')).toBe(json);
  const stats = 'molespire stats --seed ember --biome grotto --doors NWES --count 1000 --params tuning.json';
  expect(JSON.parse(runCommand(`${stats} --format json`, folder).toString()).figures.loops.mean).toBeCloseTo(
    meanOfB,
    1,
  );

  const link = await overlay.control('Link').inputValue();
  await page.close();
  const stranger = await browser.newPage();
  await stranger.goto(link);
  await expect.poll(() => rowsOf(stranger)).toEqual(rows);
  await expect(overlayOf(stranger).control('loops')).toHaveValue('1');
  await stranger.close();
});

test('looking, typing and cheating leave the real run and its save alone', async ({ page }) => {
  const overlay = overlayOf(page);
  await page.goto('./?seed=ember');
  await play(page);
  await expect(overlay.root).toHaveCount(0);
  await page.keyboard.press('Escape');
  const saves = await stored(page);
  await page.getByRole('button', { name: 'Debug overlay' }).click();
  await expect(overlay.root).toBeVisible();
  // The camera is not part of the run, and each of the overlay's views sets it.
  const real = { ...(await stateOf(page)), view: expect.anything() };

  await overlay.press('Floor', 'Watch', 'Next event', 'Tiles', 'Gallery');
  await overlay.control('Seed').pressSequentially(' wasd`m');
  await expect(overlay.control('Seed')).toHaveValue(/ wasd`m/);
  expect(await stateOf(page)).toEqual(real);
  expect(await stored(page)).toEqual(saves);
  await expect(page.locator('#practice')).toBeHidden();

  await overlay.enter('Seed', 'Elsewhere ');
  await overlay.enter('chambers value', '0.11');
  await overlay.press('Try', 'Give', '4 grotto');
  await overlay.control('Invulnerable').check();
  await overlay.control('Game speed').selectOption('half');
  await overlay.control('Let the bot play').check();
  const { player } = await stateOf(page);
  await expect.poll(async () => (await stateOf(page)).player).not.toEqual(player);
  expect(await stateOf(page)).toMatchObject({ seed: 'elsewhere', depth: 4 });
  await page.keyboard.press('Backquote');
  await expect(overlay.root).toBeHidden();

  await page.locator('#practice').getByRole('button', { name: 'Back to the real run' }).click();
  expect(await stateOf(page)).toEqual({ ...real, screen: 'paused' });
  expect(await stored(page)).toEqual({ ...saves, tuning: expect.stringContaining('cellars.chambers=0.11') });

  await page.goto('./');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'paused');
  await page.keyboard.press('Backquote');
  await expect(overlay.control('chambers')).toHaveValue('0.11');
  await expect(overlay.root).toContainText('Your tuning applies to practice only');
  expect(await rowsOf(page)).toEqual(real.rows);

  await test.step('the link and the command give the real room, and need no file', async () => {
    await overlay.press('Keep');
    await expect(overlay.control('Link')).not.toHaveValue(/chambers/);
    const command = await overlay.control('Command').inputValue();
    expect(JSON.parse(runCommand(`${command} --format json`, tmpdir()).toString()).rows).toEqual(real.rows);
  });
});

test('no key reaches a game that a picture covers', async ({ page }) => {
  const overlay = overlayOf(page);
  const loseFocus = () => page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await page.goto('./?debug&seed=ember');
  await overlay.press('Tiles');
  await loseFocus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(overlay.root).toBeHidden();
  await expectScreen(page, 'title');

  await play(page);
  await page.keyboard.press('Backquote');
  // The camera is not part of the run, and settles a frame after the overlay takes its space.
  const before = { ...(await stateOf(page)), view: expect.anything() };
  for (const key of ['Space', 'ArrowDown', 'KeyD']) await page.keyboard.press(key, { delay: 100 });
  expect(await stateOf(page)).toEqual(before);
  await expect(overlay.root).toContainText('Time stands still');
});

test("a link's tuning and A's rooms are seen without touching one's own tuning", async ({ page }) => {
  const overlay = overlayOf(page);
  await page.goto('./?debug&seed=ember');
  await overlay.press('Sample', 'Pin as A');
  await overlay.enter('Rooms', '1');
  await overlay.enter('Width', '13');
  await overlay.enter('loops value', '0.9');
  await expect(overlay.root.getByRole('status')).toContainText('1 room in');
  const own = (await stored(page)).tuning;

  // A's rooms are the larger, so its bar and its outlier are at the right end.
  const tiles = overlay.root.getByRole('figure', { name: 'tiles' });
  await expect(tiles.getByRole('button')).toHaveText([/^min/, /^A/, /^max/, /^A/]);
  const { width } = await tiles.getByRole('img').boundingBox();
  await tiles.getByRole('img').click({ position: { x: width - 2, y: 5 } });
  expect((await rowsOf(page))[0]).toHaveLength(41);
  await expect(overlay.control('loops')).toHaveValue('0.9');
  await overlay.press('Show mine');
  expect((await rowsOf(page))[0]).toHaveLength(13);

  await page.goto('./?debug#seed=oak&loops=0.1&v=1');
  await overlay.press('Tiles');
  await overlay.enter('loops value', '0.2');
  await expect(page).toHaveURL(/cellars.loops=0.2/);
  expect((await stored(page)).tuning).toBe(own);
  await overlay.press('Back to mine');
  await expect(overlay.control('loops')).toHaveValue('0.9');
  await expect(page).toHaveURL(/debug$/);
});

test('the controls and captions say what is so', async ({ page }) => {
  const overlay = overlayOf(page);
  await page.goto('./?debug#seed=ember&room=99&v=1');
  await expect(overlay.message).toContainText('The link was not used');
  await page.goto('./?debug#seed=ember&floor=12&room=0&rooms=14&extraRooms=12&v=1');
  await expect(overlay.message).toBeHidden();

  await test.step('no caption of a large floor runs into another', async () => {
    const boxes = await overlay.button('Floor').evaluate(async (tab: HTMLElement) => {
      const drawn = new Map();
      CanvasRenderingContext2D.prototype.fillText = function (text) {
        const { e: x, f: y } = this.getTransform();
        drawn.set(Number.parseInt(text, 10), { x, y, width: this.measureText(text).width });
      };
      tab.click();
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      return [...drawn.values()];
    });
    expect(boxes).toHaveLength(26);
    const runsInto = (a, b) => a !== b && Math.abs(a.y - b.y) < 12 && a.x <= b.x && a.x + a.width > b.x;
    expect(boxes.filter((a) => boxes.some((b) => runsInto(a, b)))).toEqual([]);
  });

  await expect(overlay.control('Width')).toHaveValue('41');
  await overlay.control('loops').focus();
  await overlay.control('Biome').selectOption('grotto');
  await expect(overlay.root.locator('.o-help')).toContainText('Shipped for the grotto');

  await overlay.enter('loops value', '0.77');
  await overlay.control('Edits apply to').selectOption('all');
  await overlay.control('loops value').press('Enter');
  await overlay.control('Biome').selectOption('crypt');
  await expect(overlay.control('loops')).toHaveValue('0.77');

  await overlay.control('Edits apply to').selectOption('biome');
  await overlay.control('Preset').selectOption('as shipped');
  await overlay.press('Keep');
  await expect(overlay.control('Link')).toHaveValue(/doors=NWES&v=1$/);
});

test('closing the overlay leaves the game as it was found, in play or in the pause menu', async ({ page }) => {
  const overlay = overlayOf(page);
  await page.goto('./?seed=ember');
  await play(page);
  await page.keyboard.press('Backquote');
  await expect(overlay.root).toBeVisible();
  for (const name of ['Back', 'Start']) await gamepad(page).tap(name);
  await expect(overlay.root).toBeHidden();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Backquote');
  await overlay.control('Routes').check();
  await page.keyboard.press('Backquote');
  await expect(button(page, 'Resume')).toBeFocused();
});

test('a bad link, value or file is named, and the last good settings stay', async ({ page }) => {
  const overlay = overlayOf(page);
  await page.goto('./?debug#seed=ember&width=100000&v=1');
  await expect(overlay.message).toContainText('The link was not used: width must be a whole number from 9 to 101');
  await expectScreen(page, 'title');

  await overlay.press('Tiles');
  await overlay.enter('loops value', '0.8');
  await overlay.enter('loops value', '8');
  await expect(overlay.message).toContainText('loops must be a number from 0 to 1, not 8');
  await expect(overlay.control('loops value')).toHaveValue('0.8');

  await overlay.press('Keep');
  await overlay.importFile('mine.json', '{ "biomes": { "crypt": { "fill": "lava" } } }');
  await expect(overlay.message).toContainText('mine.json was not used: biomes.crypt.fill must be one of');
  await expect(overlay.control('Link')).toHaveValue(/&cellars.loops=0.8&v=1$/);
  await overlay.importFile('mine.json', '\uFEFF{\r\n"params": { "loops": 0.1 } }');
  await expect(overlay.control('Link')).toHaveValue(/&loops=0.1&v=1$/);
  await page.keyboard.press('Control+z');
  await expect(overlay.control('Link')).toHaveValue(/&cellars.loops=0.8&v=1$/);
});

test('a room of the floor and a dot of the plot open on a click, and a sample can be cancelled', async ({ page }) => {
  const overlay = overlayOf(page);
  /** Clicks the first place along a line across the picture at which the pointer becomes a hand. */
  async function clickFirst(name: string) {
    const picture = overlay.control(name);
    const { x, y, width, height } = await picture.boundingBox();
    for (let along = 0.5; (await picture.evaluate(({ style }) => style.cursor)) !== 'pointer'; along += 0.04) {
      expect(along).toBeLessThan(1);
      await page.mouse.move(x + width * along, y + height * along);
    }
    await page.mouse.down();
    await page.mouse.up();
  }
  await page.goto('./?debug&seed=ember');
  await overlay.press('Floor');
  await clickFirst('The whole floor');
  await expect(overlay.control('Room')).toHaveValue(String((await stateOf(page)).room));

  await overlay.press('Sample');
  await expect(overlay.root.getByRole('status')).toContainText('1000 rooms in');
  await overlay.control('Up').selectOption('tiles');
  await clickFirst('Scatter plot');
  expect((await stateOf(page)).seed).toMatch(/^ember-\d+$/);

  await overlay.press('Sample');
  for (const side of ['Width', 'Height']) await overlay.enter(side, '101');
  await overlay.enter('Rooms', '10000');
  await overlay.press('Cancel');
  await expect(overlay.root.getByRole('status')).toHaveText('Cancelled.');
});

test('a gallery that is slow to make leaves the page free between its rooms', async ({ page }) => {
  const overlay = overlayOf(page);
  await page.goto('./?debug&seed=ember');
  const drawn = overlay.root.locator('.o-gallery > :not(.o-stale)');
  const waiting = await overlay.button('Gallery').evaluate((tab: HTMLElement) => {
    // Each look at the clock finds that a second has gone by.
    let looks = 0;
    performance.now = () => 1000 * looks++;
    tab.click();
    Reflect.deleteProperty(performance, 'now');
    return document.querySelectorAll('.o-gallery > .o-stale').length;
  });
  expect(waiting).toBe(23);
  await expect(drawn).toHaveText(Array.from({ length: 24 }, (_, index) => `ember-${index + 1}`));
});

test('a Tiled map and a picture are those of the command line', async ({ page }) => {
  const overlay = overlayOf(page);
  const folder = test.info().outputPath();
  const read = (name: string) => readFileSync(join(folder, name));
  await page.goto('./?debug#seed=ember&floor=7&room=1&v=1');
  await overlay.press('Gallery', 'Keep');
  const command = await overlay.control('Command').inputValue();

  const [name, tileset] = await overlay.download('Tiled', folder, 2);
  expect(name).toMatch(/^room-ember-crypt-\w+\.tmj$/);
  const map = read(name).toString();
  expect(JSON.parse(map).tilesets[0].image).toBe(tileset);
  runCommand(`${command} --out ${name}`, folder);
  expect(map).toBe(read(name).toString());

  const [picture] = await overlay.download('PNG art', folder);
  const [ours, theirs] = [read(picture), runCommand(`${command} --format png`, folder)].map((png) =>
    PNG.sync.read(png),
  );
  expect([ours.width, ours.height]).toEqual([theirs.width, theirs.height]);
  // A canvas rounds the colour of a translucent pixel, such as a shadow's.
  expect(ours.data.every((byte, index) => Math.abs(byte - theirs.data[index]) <= 2)).toBe(true);
});

test('every view and panel passes axe-core, and fits at 1280x720', async ({ page }) => {
  const overlay = overlayOf(page);
  await page.goto('./?debug#seed=ember&v=1');
  for (const tabs of [
    ['Room'],
    ['Watch', 'Try'],
    ['Gallery', 'Keep'],
    ['Tiles'],
    ['Floor'],
    ['Sample'],
    ['Draw'],
    ['Map'],
    ['Fit'],
  ]) {
    await overlay.press(...tabs);
    if (tabs[0] === 'Sample') await expect(overlay.root.getByRole('status')).toContainText('rooms in');
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('#overlay').analyze();
    expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    const spilt = await overlay.root
      .locator('.o-side, .o-controls, .o-bar, .o-form, .o-picture > *')
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight));
    expect.soft(spilt.length, tabs.join()).toBe(0);
  }
});
