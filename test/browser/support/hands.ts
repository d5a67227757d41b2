import type { Locator, Page } from '@playwright/test';
import type { Vector } from '../../../src/core/vector.ts';
import { expect, stateOf } from './test.ts';

/** One way to play, with real input from that device and no other. */
export interface Hands {
  /** Holds a direction, each part of which is -1, 0 or 1. */
  walk(direction: Vector): Promise<void>;
  /** Presses the attack button and keeps it down. */
  attack(towards: Vector): Promise<void>;
  /** Presses the dig button and keeps it down, or lets it go. */
  dig(down: boolean): Promise<void>;
  pause(): Promise<void>;
  /** Gets to a menu item and presses it. */
  press(item: Locator): Promise<void>;
}

/** Steps the focus towards an item as a player would, by where it lies on the screen. */
async function steerTo(item: Locator, step: (direction: string) => Promise<void>): Promise<void> {
  for (let steps = 0; steps < 12; steps++) {
    const direction = await item.evaluate((target) => {
      if (target === document.activeElement) return null;
      const [to, from] = [target, document.activeElement].map((element) => element.getBoundingClientRect());
      if (to.top >= from.bottom) return 'Down';
      if (to.bottom <= from.top) return 'Up';
      return to.left > from.left ? 'Right' : 'Left';
    });
    if (!direction) break;
    await step(direction);
  }
  await expect(item).toBeFocused();
}

export function keyboard(page: Page): Hands {
  let held: string[] = [];
  return {
    async walk({ x, y }) {
      const wanted = [['KeyA', '', 'KeyD'][x + 1], ['KeyW', '', 'KeyS'][y + 1]].filter(Boolean);
      for (const key of held) if (!wanted.includes(key)) await page.keyboard.up(key);
      for (const key of wanted) if (!held.includes(key)) await page.keyboard.down(key);
      held = wanted;
    },
    async attack() {
      await page.keyboard.up('KeyJ');
      await page.keyboard.down('KeyJ');
    },
    dig: (down) => page.keyboard[down ? 'down' : 'up']('KeyK'),
    pause: () => page.keyboard.press('Escape'),
    async press(item) {
      await steerTo(item, (direction) => page.keyboard.press(`Arrow${direction}`));
      await page.keyboard.press('Enter');
    },
  };
}

export function mouse(page: Page): Hands {
  const { width, height } = page.viewportSize();
  return {
    ...keyboard(page),
    async attack({ x, y }) {
      const { view } = await stateOf(page);
      const reach = (2 * view.tile) / Math.max(Math.hypot(x, y), 1e-6);
      await page.mouse.up();
      await page.mouse.move(view.x + x * reach, view.y + y * reach);
      await page.mouse.down();
    },
    async dig(down) {
      await page.mouse.move(width / 2, height / 2);
      await page.mouse[down ? 'down' : 'up']({ button: 'right' });
    },
    async pause() {
      await page.mouse.up();
      await page.keyboard.press('Escape');
    },
    press: (item) => item.click(),
  };
}

const PAD_BUTTONS = { A: 0, B: 1, X: 2, Back: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Chromium cannot be sent a gamepad's input, so this plugs in a stand-in at the Gamepad API. */
export function gamepad(page: Page): Hands & { tap(button: string): Promise<void> } {
  const set = (change: { axes?: number[]; button?: number; hold?: boolean; pressed?: boolean }) =>
    page.evaluate(async ({ axes, button, hold, pressed = true }) => {
      if (!navigator.getGamepads()[0]) {
        const pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
        navigator.getGamepads = () => [pad, null];
        dispatchEvent(new Event('gamepadconnected'));
      }
      const [pad] = navigator.getGamepads();
      if (axes) pad.axes = axes;
      else pad.buttons[button] = { pressed };
      await new Promise(requestAnimationFrame);
      if (axes || hold) return;
      // A tap lasts one frame, so that a slow machine never makes it repeat.
      pad.buttons[button] = { pressed: false };
      await new Promise(requestAnimationFrame);
    }, change);
  const tap = (name: string) => set({ button: PAD_BUTTONS[name] });
  return {
    walk: ({ x, y }) => set({ axes: [x, y, 0, 0] }),
    attack: () => set({ button: PAD_BUTTONS.X, hold: true }),
    dig: (pressed) => set({ button: PAD_BUTTONS.B, hold: true, pressed }),
    tap,
    pause: () => tap('Start'),
    async press(item) {
      await steerTo(item, tap);
      await tap('A');
    },
  };
}

/** A left thumb on the stick and a right one on the buttons, both down at once. */
export async function touch(page: Page): Promise<Hands> {
  const cdp = await page.context().newCDPSession(page);
  const fingers = new Map<number, { id: number; x: number; y: number }>();
  const put = async (id: number, x: number, y: number) => {
    const type = fingers.has(id) ? 'touchMove' : 'touchStart';
    fingers.set(id, { id, x, y });
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [...fingers.values()] });
  };
  const putOn = async (id: number, target: Locator) => {
    const { x, y, width, height } = await target.boundingBox();
    await put(id, x + width / 2, y + height / 2);
  };
  return {
    async walk({ x, y }) {
      if (!fingers.has(0)) await put(0, 100, 600);
      await put(0, 100 + x * 40, 600 + y * 40);
    },
    async attack() {
      if (!fingers.has(1)) await putOn(1, page.locator('.touch-attack'));
    },
    async dig(down) {
      if (down) return putOn(1, page.locator('.touch-dig'));
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [fingers.get(1)] });
      fingers.delete(1);
    },
    async pause() {
      await putOn(2, page.getByRole('button', { name: 'Pause' }));
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      fingers.clear();
    },
    press: (item) => item.tap(),
  };
}
