import { button, open, play } from './support/saves.ts';
import { expect, test } from './support/test.ts';

test('without CSS round() or canvas reset(), the logo, the map and the overlay still show', async ({ page }) => {
  await page.route('**/*.css', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll('round(', 'unknown(') });
  });
  await page.addInitScript(() => delete CanvasRenderingContext2D.prototype.reset);
  const widthOf = async (selector: string) => (await page.locator(selector).first().boundingBox()).width;
  await page.setViewportSize({ width: 800, height: 600 });
  await page.goto('./');
  expect(await widthOf('h1 .sprite')).toBeGreaterThan(200);
  await play(page);
  await page.keyboard.press('KeyM');
  expect(await widthOf('.floor-view .cell')).toBeGreaterThan(20);
  expect(await widthOf('.chart canvas')).toBeGreaterThan(100);
  await page.keyboard.press('Backquote');
  await button(page, 'Floor').click();
  await expect(page.locator('#overlay canvas').first()).toBeVisible();
});

test('automatic dark mode recolours nothing, and forced colours hide nothing', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await open(page, '?seed=dusk');
  await page.evaluate(() => document.fonts.ready);
  const dice = button(page, 'Pick at random');
  const plain = await dice.screenshot();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await dice.screenshot()).equals(plain)).toBe(true);

  await page.emulateMedia({ forcedColors: 'active' });
  const backgroundOf = (name: string) => button(page, name).evaluate((tile) => getComputedStyle(tile).backgroundColor);
  expect(await backgroundOf('Shovel')).not.toBe(await backgroundOf('Pike'));
  await expect(page.getByLabel('Seed')).toHaveCSS('outline-style', 'solid');
});

test('on a very wide screen the hearts and the map stay in the middle 16:9', async ({ page }) => {
  await page.setViewportSize({ width: 3840, height: 1080 });
  await open(page);
  await play(page);
  for (const part of ['.hud .hearts', '.minimap']) {
    const { x, width } = await page.locator(part).boundingBox();
    expect(Math.abs(x + width / 2 - 1920)).toBeLessThan(960);
  }
});
