import type { Page } from '@playwright/test';
import { distance, STILL } from '../../src/core/vector.ts';
import { Climber, gentleFloor, routeThrough } from './support/climber.ts';
import { brightness, countPixels, difference, pictureOf, strayPixels } from './support/pixels.ts';
import { expect, stateOf, test } from './support/test.ts';

const floor = gentleFloor();

test.use({ viewport: { width: 480, height: 320 } });

/** A browser without WebGL, as a page sees it. */
function refuseWebGl(page: Page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type.includes('webgl') ? null : getContext.call(this, type, options);
    };
  });
}

const drawsOnCanvas = (page: Page) => page.locator('#stage canvas').evaluate((canvas) => !!canvas.getContext('2d'));

async function arrive(page: Page): Promise<Climber> {
  const climber = new Climber(page);
  await climber.begin(floor.seed);
  await climber.wait(16);
  return climber;
}

test('without WebGL the room looks the same, and telegraphs and hits show without a flash', async ({
  page,
  browser,
}) => {
  const withWebGl = await browser.newPage();
  await arrive(withWebGl);
  const expected = await pictureOf(withWebGl);
  expect(await drawsOnCanvas(withWebGl)).toBe(false);
  await withWebGl.close();

  await refuseWebGl(page);
  const climber = await arrive(page);
  expect(await drawsOnCanvas(page)).toBe(true);
  expect(difference(await pictureOf(page), expected)).toBeLessThan(4);

  const telegraphs = (picture) =>
    countPixels(picture, (red, green, blue) => red === 255 && green < 130 && blue > 100 && blue < 130);
  const white = (picture) => countPixels(picture, (...parts) => Math.min(...parts) === 255);
  const isWindingUp = ({ enemies }) => enemies.some(({ mode }) => mode === 'windup');
  const health = ({ enemies }) => enemies.reduce((sum, { hp }) => sum + hp, 0);
  const calm = await pictureOf(page);
  for (const { door } of routeThrough(floor)) if (climber.state.enemies.length === 0) await climber.leaveBy(door);
  await climber.wait(5);

  await climber.goTo((state) => state.enemies, isWindingUp, { meek: true });
  await climber.hands.walk(STILL);
  const warned = await pictureOf(page);
  expect(telegraphs(warned)).toBeGreaterThan(telegraphs(calm) + 10);

  await climber.goTo(
    (state) => state.enemies,
    ({ player, enemies }) => enemies.some((enemy) => distance(player, enemy) < 1.5),
    { meek: true },
  );
  const [before, unhurt] = [await pictureOf(page), health(climber.state)];
  await climber.goTo(
    (state) => state.enemies,
    (state) => health(state) < unhurt,
  );
  const hit = await pictureOf(page);
  expect(white(hit)).toBeGreaterThan(white(calm) + 50);
  expect(Math.abs(brightness(hit) - brightness(before))).toBeLessThan(10);
});

test('a lost WebGL context pauses the game, and the same picture comes back', async ({ page }) => {
  const climber = await arrive(page);
  const before = await pictureOf(page);
  const loss = await page
    .locator('#stage canvas')
    .evaluateHandle((canvas) =>
      (canvas.getContext('webgl2') ?? canvas.getContext('webgl')).getExtension('WEBGL_lose_context'),
    );
  await loss.evaluate((extension) => extension.loseContext());
  await expect.poll(async () => (await climber.frame()).screen).toBe('paused');
  expect(difference(await pictureOf(page), before)).toBeGreaterThan(10);
  await expect(page.getByText('The picture is lost')).toBeVisible();
  await page.keyboard.press('Escape');
  for (const width of [600, 480]) {
    await page.setViewportSize({ width, height: 320 });
    await climber.wait(3);
  }
  expect(climber.state.screen).toBe('paused');

  await loss.evaluate((extension) => extension.restoreContext());
  await expect
    .poll(async () => difference(await climber.frame().then(() => pictureOf(page)), before))
    .toBeLessThan(0.5);
  await page.keyboard.press('Escape');
  await climber.frame();
  await climber.leaveBy(routeThrough(floor)[0].door);
  await climber.wait(5);
  expect(brightness(await pictureOf(page))).toBeGreaterThan(15);
});

// An emulated ratio is laid out in whole CSS pixels, unlike a real screen's, so each needs a browser of its own.
for (const ratio of [1.25, 2.625]) {
  test(`at a pixel ratio of ${ratio}, each pixel of the art is a whole square of the screen`, async ({
    playwright,
    launchOptions,
  }) => {
    const args = [`--force-device-scale-factor=${ratio}`, '--window-size=611,641'];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage({ viewport: null });
    await new Climber(page).begin(floor.seed);
    await page.clock.fastForward(1000);
    await page.clock.fastForward(20);
    const picture = await pictureOf(page);
    const { view } = await stateOf(page);
    await browser.close();
    expect(brightness(picture)).toBeGreaterThan(15);
    const scale = Math.round((view.tile * ratio) / 16);
    expect(strayPixels(picture, scale)).toBe(0);
    expect(scale).toBeGreaterThan(1);
  });
}

test('moles dig behind the title, unless motion is to be reduced', async ({ page }) => {
  const climber = new Climber(page);
  const change = async () => {
    const first = await pictureOf(page);
    await climber.wait(20);
    return difference(first, await pictureOf(page));
  };
  await climber.open(floor.seed);
  await expect.poll(change).toBeGreaterThan(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await climber.wait(2);
  expect(await change()).toBe(0);
  expect(brightness(await pictureOf(page))).toBeGreaterThan(15);
});
