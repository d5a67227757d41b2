import { expect, expectScreen, stateOf, test } from './support/test.ts';

test.use({ viewport: { width: 640, height: 400 } });

test('the title works before the engine has loaded, and a run asked for then starts once it has', async ({ page }) => {
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/engine|phaser/, (route) => held.then(() => route.continue()));
  await page.goto('./', { waitUntil: 'commit' });
  const seed = await page.getByLabel('Seed').inputValue();
  expect(seed).toMatch(/^[a-z]+-[a-z]+-\d\d$/);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Loading' })).toBeVisible();
  release();
  await expectScreen(page, 'playing');
  expect((await stateOf(page)).seed).toBe(seed);
});

test('a seed is typed freely, refused when too long, normalised, and shown only as text', async ({ page }) => {
  await page.goto(`./?seed=${'x'.repeat(65)}`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('The seed must be 1 to 64 characters long, not 65.');
  await page.getByLabel('Seed').clear();
  await page.keyboard.type(' <B>Wasd `Jem</b> ');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'playing');
  await expect(page.locator('.seed-name')).toHaveText('<b>wasd `jem</b>');
});

test('the title fits a small phone, held either way', async ({ page }) => {
  await page.goto('./posed/');
  for (const [width, height] of [
    [740, 360],
    [568, 320],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    const box = await page.locator('.title-menu .panel').boundingBox();
    expect(box.x).toBeGreaterThanOrEqual(0);
    expect(box.x + box.width).toBeLessThanOrEqual(width);
  }
});
