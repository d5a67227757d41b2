import type { Page } from '@playwright/test';
import { MASH_MS, MOURNING_MS, REST_MS } from '../../src/ui/menus/mash-guard.ts';
import { gamepad } from './support/hands.ts';
import { expect, expectScreen, stateOf, test } from './support/test.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

async function enter(page: Page, kind: string, coins = 0) {
  await page.evaluate(([kind, coins]) => window.poses.enter(kind, coins), [kind, coins]);
}

test.describe('with the clock in hand', () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: 0 });
    await page.goto('./posed/');
    await page.clock.pauseAt(3_600_000);
  });

  test('mashed and held buttons pick nothing on the death screen, which tells how the run went', async ({ page }) => {
    await page.evaluate(() => window.poses.enter('boss'));
    await page.keyboard.down('Space');
    await page.evaluate(() => window.poses.fall());
    await expect(page.getByRole('dialog')).toContainText(/Fallen on floor 3.*Killed by.*Rat/);
    const { x, y } = await button(page, 'New run').boundingBox();
    for (let round = 0; round < 4; round++) {
      await page.clock.runFor(MOURNING_MS / 4 - 1);
      await page.keyboard.down('Space');
      await page.keyboard.press('KeyJ');
      await page.mouse.click(x + 5, y + 5);
    }
    for (let round = 0; round < 3; round++) {
      await page.keyboard.press('KeyK');
      await page.clock.runFor(MASH_MS - 1);
    }
    await page.keyboard.press('KeyJ');
    await expect(page.locator('.menus')).toHaveClass(/waiting/);
    await page.clock.runFor(MASH_MS);
    await expect(page.locator('.menus')).not.toHaveClass(/waiting/);
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    const { screen, seed } = await stateOf(page);
    expect(screen).toBe('dead');

    await button(page, 'Same seed').click();
    await page.clock.runFor(100);
    expect(await stateOf(page)).toMatchObject({ screen: 'playing', seed, depth: 1 });
  });

  test('a direction that is still held from the fight does not move the focus', async ({ page }) => {
    await enter(page, 'boss');
    await page.keyboard.down('KeyS');
    await page.evaluate(() => window.poses.fall());
    await page.keyboard.down('KeyS');
    await expect(button(page, 'New run')).toBeFocused();
    await page.keyboard.up('KeyS');
    await page.keyboard.press('KeyS');
    await expect(button(page, 'New run')).not.toBeFocused();
  });

  test('in a fight, a click on the small map does not open it, but one on the pause sign pauses', async ({ page }) => {
    await enter(page, 'boss');
    await page.clock.runFor(1500);
    const { x, y } = await button(page, 'Open the map').boundingBox();
    await page.mouse.move(x + 20, y + 20);
    await page.mouse.click(x + 20, y + 20);
    expect((await stateOf(page)).screen).toBe('playing');
    await button(page, 'Pause').click();
    expect((await stateOf(page)).screen).toBe('paused');
  });

  test('the first room ticks off each control as it is tried', async ({ page }) => {
    await page.keyboard.press('Enter');
    await page.clock.runFor(100);
    const untried = page.locator('.lessons li:not(.learnt)');
    await expect(untried).toHaveText([/Move/, /Attack/, /Dodge/]);
    for (const key of ['KeyJ', 'Space']) {
      await page.keyboard.press(key);
      await page.clock.runFor(1000);
    }
    await expect(untried).toHaveText([/Move/, /Tap at a wall/, /Hold and steer/]);
  });

  test('a tap between two steps counts, and losing focus pauses and lets go of every key', async ({ page }) => {
    await enter(page, 'start');
    await page.keyboard.press('Space');
    await page.clock.runFor(50);
    expect(await page.evaluate(() => window.poses.hero().pose)).toBe('dodge');
    await page.clock.runFor(1000);

    await page.keyboard.down('KeyD');
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    const { screen, player } = await stateOf(page);
    expect(screen).toBe('paused');
    await page.keyboard.press('Enter');
    await page.clock.runFor(200);
    expect(await stateOf(page)).toMatchObject({ screen: 'playing', player });
  });

  test('shortcuts, and typing in a field, are left alone', async ({ page }) => {
    await enter(page, 'start');
    const before = await stateOf(page);
    const prevented = await page.evaluate(() =>
      [{ code: 'KeyD', ctrlKey: true }, { code: 'KeyW', metaKey: true }, { code: 'F5' }, { code: 'Tab' }].filter(
        (key) => !dispatchEvent(new KeyboardEvent('keydown', { ...key, cancelable: true })),
      ),
    );
    expect(prevented).toEqual([]);
    await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
    await page.keyboard.type('dam mole');
    await page.clock.runFor(200);
    await expect(page.getByRole('textbox')).toHaveValue('dam mole');
    expect(await stateOf(page)).toMatchObject({ screen: 'playing', player: before.player });
  });
});

test('a gamepad takes a relic and pauses when pulled out, and the map travels back', async ({ page }) => {
  await page.goto('./posed/');
  await enter(page, 'treasure');
  const treasure = (await stateOf(page)).room;
  const [{ goods }] = await page.evaluate(() => window.poses.offers());
  await expect(page.locator('.prompt')).toContainText('Choose');
  await page.keyboard.press('KeyE');
  await expectScreen(page, 'choosing');
  await page.waitForTimeout(REST_MS);
  await gamepad(page).press(page.locator('.card').first());
  await expectScreen(page, 'playing');
  expect(await page.evaluate(() => window.poses.hero().relics)).toEqual([goods.id]);

  await page.evaluate(() => {
    navigator.getGamepads = () => [null];
    dispatchEvent(new Event('gamepaddisconnected'));
  });
  await button(page, 'Map').click();
  await button(page, /Travel to .*Landing/).click();
  await expect.poll(async () => (await stateOf(page)).room).not.toBe(treasure);
});

test('the shop sells what the hero can pay for, and says why not', async ({ page }) => {
  await page.goto('./posed/');
  await enter(page, 'shop', 1);
  await expect(page.locator('.prompt')).toContainText('Shop');
  await page.keyboard.press('KeyE');
  const relic = page.locator('.card').nth(1);
  await expect(relic).toContainText(/\d+ short/);
  await expect(relic).toBeDisabled();
  await page.keyboard.press('Escape');
  await expectScreen(page, 'playing');

  await page.evaluate(() => Object.assign(window.poses.hero(), { coins: 500 }));
  const { price } = await page.evaluate(() => window.poses.offers()[1]);
  await page.keyboard.press('KeyE');
  await relic.press('Enter');
  await expect(page.locator('.hud .purse')).toHaveText(`Coins: ${500 - price}`);
});

test('the shop’s prompt stays below the price tags when the hero stands behind the wares', async ({ page }) => {
  await page.goto('./posed/');
  await enter(page, 'shop');
  await page.evaluate(() => Object.assign(window.poses.hero(), { y: window.poses.offers()[0].y }));
  const underTags = () => {
    const [{ x, y }] = window.poses.offers();
    return document.querySelector('.prompt').getBoundingClientRect().top >= window.poses.toClient({ x, y: y + 1.75 }).y;
  };
  await page.evaluate(() => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 100)));
  await expect(page.locator('.prompt')).toContainText('Shop');
  await expect.poll(() => page.evaluate(underTags)).toBe(true);
});

test('settings and keys are remembered, and a slower run is marked in its results', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./posed/');
  await button(page, 'Pike').click();
  await button(page, 'Settings').click();
  await page.getByRole('slider', { name: 'Game speed' }).press('ArrowLeft');
  await page.getByRole('switch', { name: 'Screen shake' }).click();
  await button(page, 'Keys').click();
  await button(page, /^Map/).click();
  await page.keyboard.press('KeyQ');

  await page.reload();
  expect(await page.evaluate(() => window.poses.host())).toEqual({ speed: 0.9, shake: false });
  await page.keyboard.press('Enter');
  await expectScreen(page, 'playing');
  expect(await page.evaluate(() => window.poses.hero().weapon)).toBe('pike');
  await page.keyboard.press('KeyQ');
  await expect(page.getByRole('dialog', { name: 'Floor 1' })).toBeVisible();

  await enter(page, 'boss');
  await page.evaluate(() => window.poses.fall());
  await expect(page.getByRole('dialog')).toContainText('Game speed90%');
  await button(page, 'Copy link').press('Enter');
  await expect(page.getByText('Link copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${page.url()}?seed=${(await stateOf(page)).seed}`);
});

test('full screen is offered, and leaving it pauses', async ({ page }) => {
  await page.goto('./posed/');
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Full screen' }).click();
  await expect(page.getByRole('switch', { name: 'Full screen' })).toBeChecked();
  await enter(page, 'start');
  await page.evaluate(() => document.exitFullscreen());
  await expectScreen(page, 'paused');
});

test('reduced motion turns the shake off', async ({ page }) => {
  await page.goto('./posed/');
  const shake = () => page.evaluate(() => window.poses.host().shake);
  expect(await shake()).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(shake).toBe(false);
});

test('damaged or denied storage stops nothing', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('molespire:settings', '{"version":1,"spe'));
  await page.goto('./posed/');
  expect(await page.evaluate(() => window.poses.host().speed)).toBe(1);

  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await page.reload();
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Mute' }).click();
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await expect(page.getByText('This browser cannot save settings.')).toBeVisible();
});
