import AxeBuilder from '@axe-core/playwright';
import { expect, expectScreen, test } from './support/test.ts';

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
]) {
  test(`every screen passes axe-core and fits the width at ${viewport.width}x${viewport.height}`, async ({ page }) => {
    const check = async (screen: string) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join()}`);
      expect.soft(found, screen).toEqual([]);
      const spill = await page.locator('.menus').evaluate((menus) => menus.scrollWidth - menus.clientWidth);
      expect.soft(spill, screen).toBe(0);
    };
    const open = async (name: string) => {
      await page.getByRole('button', { name, exact: true }).press('Enter');
      await check(name);
    };
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('./posed/');
    await check('title');
    await open('Settings');
    await open('Keys');

    await page.evaluate(() => window.poses.enter('shop', 30));
    await expect(page.locator('.prompt')).toContainText('Shop');
    await page.keyboard.press('KeyE');
    await expectScreen(page, 'choosing');
    await check('shop');

    await page.evaluate(() => window.poses.enter('boss'));
    await page.evaluate(() => window.poses.giveEveryRelic());
    await expect(page.getByRole('meter', { name: 'The Rat King' })).toBeVisible();
    await check('HUD');
    await page.keyboard.press('Escape');
    await check('pause');
    for (const name of ['Map', 'Help', 'Give up']) {
      await open(name);
      await page.keyboard.press('Escape');
    }

    await page.evaluate(() => window.poses.enter('boss'));
    await page.evaluate(() => window.poses.fall());
    await check('death');
  });
}
