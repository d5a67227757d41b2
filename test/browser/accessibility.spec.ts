import AxeBuilder from '@axe-core/playwright';
import { writeSaves } from '../../src/saves/save-file.ts';
import { result, savedRun } from '../support/saves.ts';
import { stock } from './support/saves.ts';
import { expect, expectScreen, test } from './support/test.ts';

/** The text of whatever sticks out of its panel, or out of the window's sides. */
function spilt() {
  return [...document.querySelectorAll('.panel, .panel :is(button, input, p, li, dd)')]
    .filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      const frame = (element.parentElement.closest('.panel') ?? document.body).getBoundingClientRect();
      return right > left && (left < frame.left || right > frame.right);
    })
    .map(({ textContent }) => textContent);
}

/** The items of the open menu that no sequence of arrow keys leads to. A gamepad takes the same steps. */
function unreachable() {
  const start = document.activeElement as HTMLElement;
  const reached = new Set(start.closest('.menus') ? [start] : []);
  for (const item of reached) {
    for (const direction of item.matches('[type=range]') ? ['Up', 'Down'] : ['Up', 'Down', 'Left', 'Right']) {
      item.focus();
      if (item.matches('#tower-seed')) (item as HTMLInputElement).setSelectionRange(64, 64);
      item.dispatchEvent(new KeyboardEvent('keydown', { code: `Arrow${direction}`, bubbles: true }));
      reached.add(document.activeElement as HTMLElement);
    }
  }
  start.focus();
  const items = [...document.querySelectorAll<HTMLElement>('.menus :is(button, input)')];
  return items.filter((item) => !reached.has(item)).map((item) => item.ariaLabel ?? item.textContent);
}

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
]) {
  test(`every screen passes axe-core, fits, and works by arrows at ${viewport.width}x${viewport.height}`, async ({
    page,
    faults,
  }) => {
    const check = async (screen: string) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join()}`);
      expect.soft(found, screen).toEqual([]);
      expect.soft(await page.evaluate(spilt), screen).toEqual([]);
      expect.soft(await page.evaluate(unreachable), screen).toEqual([]);
    };
    const open = async (name: string | RegExp) => {
      await page.getByRole('button', { name, exact: true }).press('Enter');
      await check(String(name));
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
    await page.evaluate(() => window.poses.seeEveryRoom());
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

    const seed = 'w'.repeat(64);
    const run = writeSaves({ runs: [savedRun(seed)] });
    const results = writeSaves({ results: Array.from({ length: 9 }, (_, n) => result(n, { seed, speed: 50 })) });
    await stock(page, { 'run:a': run, 'run:b': run, 'run:c': '{', results });
    await check('title with saves');
    for (const name of [/saved runs/, /damaged/, 'Records', 'New run']) {
      await open(name);
      await page.keyboard.press('Escape');
    }
    await page.evaluate(() => window.poses.crash());
    await expect(page.getByText('Error: Posed')).toBeVisible();
    await check('crash');
    expect(faults.splice(0)).toHaveLength(1);
  });
}

test.describe('on a phone with a notch', () => {
  test.use({ hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

  for (const [width, height, insets] of [
    [390, 844, { top: 47, right: 0, bottom: 34, left: 0 }],
    [844, 390, { top: 0, right: 47, bottom: 21, left: 47 }],
  ] as const) {
    test(`the HUD and the controls keep clear of it, and of each other, at ${width}x${height}`, async ({ page }) => {
      const cdp = await page.context().newCDPSession(page);
      await page.setViewportSize({ width, height });
      await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets });
      await page.goto('./posed/');
      await page.evaluate(() => window.poses.enter('boss'));
      await page.evaluate(() => window.poses.giveEveryRelic());
      await expect(page.getByRole('meter')).toBeVisible();
      const parts = page.locator('.hearts, .medallion, .relics, .pause, .whereabouts, .boss, .stick, .touch-button');
      const boxes = await parts.evaluateAll((all) =>
        all.map((part) => ({ name: part.className, ...part.getBoundingClientRect().toJSON() })),
      );
      for (const [index, { name, top, right, bottom, left }] of boxes.entries()) {
        const margins = [
          top - insets.top,
          left - insets.left,
          width - insets.right - right,
          height - insets.bottom - bottom,
        ];
        expect.soft(Math.min(...margins), name).toBeGreaterThan(-0.5);
        const under = boxes
          .slice(0, index)
          .filter((box) => box.left < right && left < box.right && box.top < bottom && top < box.bottom)
          .map((box) => box.name);
        expect.soft(under, name).toEqual([]);
      }
    });
  }
});
