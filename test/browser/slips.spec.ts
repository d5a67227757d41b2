import type { Locator, Page } from '@playwright/test';
import { writeSaves } from '../../src/saves/save-file.ts';
import { savedRun } from '../support/saves.ts';
import { button, open, play, stock, stored } from './support/saves.ts';
import { expect, expectScreen, stateOf, test } from './support/test.ts';

const RUN = writeSaves({ runs: [savedRun('dear', { depth: 2 })] });

const dialog = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });

async function middleOf(item: Locator) {
  const { x, y, width, height } = await item.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Stops every animation that begins from now on, so that a slow machine's double click is as quick as any. */
async function stillAnimations(page: Page) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
  return () => cdp.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

for (const [twice, viewport] of [
  ['click', { width: 1366, height: 650 }],
  ['tap', { width: 390, height: 664 }],
] as const) {
  test.describe(() => {
    test.use({ viewport, hasTouch: twice === 'tap' });

    test(`a double ${twice} does not answer the question that it opens`, async ({ page }) => {
      await stock(page, { run: RUN });
      await page.clock.setFixedTime(0);
      await stillAnimations(page);
      const { x, y } = await middleOf(button(page, 'Daily tower'));
      for (const _ of [1, 2]) await (twice === 'tap' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      await expect(dialog(page, 'Replace the saved run?')).toBeVisible();
      expect(await stored(page)).toEqual({ run: RUN });
    });
  });
}

test('a rebinding outlasts a move of the mouse, arrows still move in menus, and Reset asks', async ({ page }) => {
  await open(page);
  await button(page, 'Settings').click();
  await button(page, 'Keys').click();
  await button(page, /^Attack/).click();
  const { x, y } = await middleOf(button(page, 'Reset'));
  await page.mouse.move(x, y, { steps: 3 });
  await page.keyboard.press('ArrowDown');
  await expect(button(page, /^Attack/)).toHaveText('AttackDown');
  await page.keyboard.press('ArrowDown');
  await expect(button(page, /^Dig/)).toBeFocused();

  await button(page, 'Reset').click();
  await expect(dialog(page, 'Reset the keys?')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(button(page, /^Attack/)).toHaveText('AttackDown');
  await button(page, 'Reset').press('Enter');
  await button(page, 'Reset').press('Enter');
  await expect(button(page, /^Attack/)).toHaveText('AttackJ');
});

test('pedals that rest at full tilt neither walk the hero nor take over from the mouse', async ({ page }) => {
  await open(page);
  await play(page);
  const before = await stateOf(page);
  await page.mouse.move(300, 300);
  await page.evaluate(() => {
    navigator.getGamepads = () => [{ id: 'pedals', index: 0, mapping: '', axes: [-1, -1, 0, 0], buttons: [] }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await expect.poll(async () => (await stateOf(page)).tick).toBeGreaterThan(before.tick + 20);
  expect((await stateOf(page)).player).toEqual(before.player);
  await expect(page.locator('#ui')).toHaveAttribute('data-device', 'mouse');
});

test('the side button does nothing in play, and Back pauses and closes menus before it leaves', async ({ page }) => {
  await open(page);
  await play(page);
  const cdp = await page.context().newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased'] as const)
    await cdp.send('Input.dispatchMouseEvent', { type, button: 'back', x: 300, y: 300, clickCount: 1 });
  const { tick } = await stateOf(page);
  await expect.poll(async () => (await stateOf(page)).tick).toBeGreaterThan(tick + 10);

  await page.goBack();
  await expectScreen(page, 'paused');
  await button(page, 'Help').click();
  await page.goBack();
  await expect(dialog(page, 'Paused')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test.describe(() => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true });

  test('menus take a tap while the other thumb rests on the stick, and a double tap does not zoom', async ({
    page,
  }) => {
    await open(page);
    await button(page, 'New run').tap();
    await expectScreen(page, 'playing');
    const cdp = await page.context().newCDPSession(page);
    const thumb = { id: 0, x: 60, y: 300 };
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb] });
    for (const name of ['Pause', 'Help']) {
      await page.waitForFunction(() =>
        document
          .querySelector('.menus')
          .getAnimations({ subtree: true })
          .every(({ effect }) => effect.pseudoElement !== '::after'),
      );
      const finger = { id: 1, ...(await middleOf(button(page, name))) };
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb, finger] });
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [finger] });
    }
    await expect(dialog(page, 'How to play')).toBeVisible();
    await expect(page.locator('.menus')).toHaveCSS('touch-action', 'manipulation');
  });
});

test('the Enter that confirms a composition in Safari does not start a run', async ({ page }) => {
  await open(page);
  const leftAlone = await page.getByLabel('Seed').evaluate((field) => {
    const enter = { key: 'Enter', code: 'Enter', keyCode: 229, bubbles: true, cancelable: true };
    return field.dispatchEvent(new KeyboardEvent('keydown', enter));
  });
  expect(leftAlone).toBe(true);
});

test('in a frame, the game pauses when the parent leaves full screen or scrolls it out of sight', async ({ page }) => {
  const body = `<iframe src="posed/" width="640" height="400" allowfullscreen></iframe><p style="height: 300vh">`;
  await page.route('**/portal', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('./portal');
  const [, frame] = page.frames();
  const screen = () => frame.evaluate(() => window.molespire.state().screen);
  await frame.getByRole('button', { name: 'New run' }).click();
  await page.locator('iframe').evaluate((element) => element.requestFullscreen());
  await frame.waitForFunction(() => innerWidth > 640);
  await expect.poll(screen).toBe('playing');
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(screen).toBe('paused');

  await page.keyboard.press('Escape');
  await expect.poll(screen).toBe('playing');
  await page.evaluate(() => scrollTo(0, 1000));
  await expect.poll(screen).toBe('paused');
});
