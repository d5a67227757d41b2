import { REST_MS } from '../../src/ui/menus/mash-guard.ts';
import { gamepad, keyboard, mouse, touch } from './support/hands.ts';
import { landBlow, leaveBy, quickFight } from './support/pilot.ts';
import { expect, expectScreen, stateOf, test } from './support/test.ts';

const DEVICES = { keyboard, mouse, gamepad, touch };
const ATTACK_HINTS = { keyboard: 'J', mouse: 'Click', gamepad: 'X', touch: 'On screen' };
const fight = quickFight();

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
]) {
  for (const [device, handsOn] of Object.entries(DEVICES)) {
    test.describe(`${device} at ${viewport.width}x${viewport.height}`, () => {
      test.use({ viewport, hasTouch: device === 'touch' });

      test('starts a run, fights and works a menu', async ({ page }) => {
        const button = (name: string) => page.getByRole('button', { name, exact: true });
        await page.goto(`./?seed=${fight.seed}`);
        const hands = await handsOn(page);
        await hands.press(button('New run'));
        await expectScreen(page, 'playing');
        const lesson = page.getByRole('listitem').filter({ hasText: 'Attack' });
        await expect(lesson.locator('.hint > :visible')).toHaveText(ATTACK_HINTS[device]);

        await leaveBy(page, hands, fight);
        await landBlow(page, hands);

        await hands.pause();
        await expectScreen(page, 'paused');
        const { tick } = await stateOf(page);
        await page.waitForTimeout(REST_MS);
        await hands.press(button('Help'));
        await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
        await hands.press(button('Back'));
        expect((await stateOf(page)).tick).toBe(tick);
        await hands.press(button('Resume'));
        await expectScreen(page, 'playing');
        expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
      });
    });
  }
}
