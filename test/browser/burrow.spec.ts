import type { Page } from '@playwright/test';
import { STILL } from '../../src/core/vector.ts';
import { DOWN, RIGHT } from '../support/scene.ts';
import { gamepad, keyboard, mouse, touch } from './support/hands.ts';
import { expect, stateOf, test } from './support/test.ts';

const YARD = `
  ###############
  #.............#
  #.@...#.......#
  #.....#.......#
  #.............#
  #.............#
  #.............#
  ###############`;

async function stage(page: Page, drawing: string, staging = {}): Promise<void> {
  await page.goto('./posed/');
  await page.evaluate(([drawing, staging]) => window.poses.stage([drawing], staging), [drawing, staging]);
}

async function play(page: Page, frames: number) {
  // A finger's move is delivered with the browser's next frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.evaluate((frames) => window.poses.play(frames), frames);
  return stateOf(page);
}

for (const [device, handsOn] of Object.entries({ keyboard, mouse, gamepad, touch })) {
  test.describe(device, () => {
    test.use({ viewport: { width: 390, height: 664 }, hasTouch: device === 'touch' });

    test('holding Dig burrows through a wall and round a corner, and letting go erupts', async ({ page }) => {
      await stage(page, YARD);
      const hands = await handsOn(page);
      await hands.walk(STILL);
      await hands.walk(RIGHT);
      await hands.dig(true);
      const through = await play(page, 36);
      expect(through.player).toMatchObject({ pose: 'dig', charges: 2 });
      expect(through.player.x).toBeGreaterThan(7);
      expect(through.rows[2][6]).toBe('.');

      await hands.walk(DOWN);
      const turned = await play(page, 12);
      expect(turned.player.pose).toBe('dig');
      expect(turned.player.y).toBeGreaterThan(through.player.y + 1);

      await hands.dig(false);
      expect((await play(page, 2)).player.pose).toBe('walk');
    });
  });
}

test('the first room teaches a tap, a hold and an eruption, each by doing it', async ({ page }) => {
  await stage(page, YARD);
  const untried = page.locator('.lessons li:not(.learnt)');
  const hands = keyboard(page);
  for (const key of ['KeyJ', 'Space']) {
    await page.keyboard.press(key);
    await play(page, 30);
  }
  await hands.walk(RIGHT);
  await play(page, 60);
  await hands.walk(STILL);
  await expect(untried).toHaveText([/Tap at a wall/, /Hold and steer/, /Let go to erupt/]);
  await page.keyboard.press('KeyK');
  await play(page, 90);
  await expect(untried).toHaveText([/Hold and steer/, /Let go to erupt/]);
  await hands.walk(DOWN);
  await hands.dig(true);
  await play(page, 30);
  await expect(untried).toHaveText([/Let go to erupt/]);
  await hands.dig(false);
  await play(page, 60);
  await expect(untried).toHaveText(['Now find the stairs']);
});

test('a keg is explained when first met, and never again in that browser', async ({ page }) => {
  const tip = page.locator('.tip');
  const meetKeg = async () => {
    await stage(page, YARD.replace('@..', '@.K'), { depth: 2 });
    await play(page, 30);
  };
  await meetKeg();
  await expect(tip).toHaveText(/Hit a keg/);
  await meetKeg();
  await expect(tip).toBeEmpty();
});
