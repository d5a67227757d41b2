import { STILL, type Vector } from '../../core/vector.ts';
import type { Ui } from '../ui.ts';
import { type Action, type Direction, isDirection } from './bindings.ts';
import { pressInPlay } from './press.ts';
import { Sticks } from './stick.ts';

/** The standard mapping's buttons, in its order. */
const BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS up down left right'.split(' ');

const IN_PLAY: Readonly<Record<string, Action>> = {
  X: 'attack',
  RT: 'attack',
  RB: 'attack',
  A: 'dodge',
  LT: 'dodge',
  B: 'dig',
  LB: 'dig',
  Y: 'use',
  Back: 'map',
};

/** A direction that is held in a menu repeats, as a key does. */
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;

function directionOf(stick: Vector | null): Direction | undefined {
  if (!stick || Math.hypot(stick.x, stick.y) < 0.8) return undefined;
  if (Math.abs(stick.x) > Math.abs(stick.y)) return stick.x < 0 ? 'left' : 'right';
  return stick.y < 0 ? 'up' : 'down';
}

/** Gamepads send no events, so this compares each frame's reading with the last. All pads act as one. */
class GamepadReader {
  readonly #ui: Ui;
  readonly #sticks = new Sticks();
  #down = new Set<string>();
  #tilted = false;
  #steering: { direction?: Direction; repeatAt: number } = { repeatAt: 0 };

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  read(pads: Gamepad[], time: number): void {
    const { controls, host } = this.#ui;
    const down = new Set(BUTTONS.filter((_, index) => pads.some((pad) => pad.buttons[index]?.pressed)));
    const move = this.#sticks.read(pads, 0);
    // On a pad that the browser does not know, these axes may be triggers, which rest at full tilt.
    const known = pads.filter(({ mapping }) => mapping !== '');
    const aim = this.#sticks.read(known, 2);
    const tilted = Boolean(move ?? aim);
    const pressed = [...down].filter((button) => !this.#down.has(button));
    // Only a change shows a hand on the pad. A switch that stays on must not take the aim from the mouse.
    if (pressed.length > 0 || (tilted && !this.#tilted)) controls.use('gamepad');
    // A pad at rest leaves the sticks alone, for the touch screen shares them.
    if (tilted || this.#tilted) Object.assign(controls, { stick: move ?? STILL, aim });
    for (const button of this.#down) if (!down.has(button)) controls.release(`pad-${button}`);
    for (const button of pressed) {
      if (host.screen === 'playing') this.#pressInPlay(button);
      else this.#pressInMenu(button);
    }
    this.#steer([...down].find(isDirection) ?? directionOf(move), time);
    this.#down = down;
    this.#tilted = tilted;
  }

  #pressInPlay(button: string): void {
    const action = isDirection(button) ? button : IN_PLAY[button];
    if (action) pressInPlay(this.#ui, `pad-${button}`, action);
    // A pad can open the overlay from the pause menu, but cannot work it, so it needs a way out.
    else if (button === 'Start' && this.#ui.host.held) this.#ui.toggleOverlay?.();
    else if (button === 'Start') this.#ui.host.pause();
  }

  #pressInMenu(button: string): void {
    const { menus, host } = this.#ui;
    if (button === 'A') menus.confirmIfMeant();
    else if (button === 'B') menus.gate.admits() && menus.back();
    else if (button === 'Back') menus.back();
    else if (button === 'Start') host.screen === 'paused' ? host.resume() : menus.confirm();
    else if (IN_PLAY[button]) menus.gate.admits();
  }

  #steer(direction: Direction | undefined, time: number): void {
    const fresh = direction !== this.#steering.direction;
    if (this.#ui.host.screen === 'playing') {
      // A stick that is still held as a menu opens must come back before it steers.
      this.#steering = { direction, repeatAt: Infinity };
    } else if (fresh || time >= this.#steering.repeatAt) {
      this.#steering = { direction, repeatAt: time + (fresh ? FIRST_REPEAT_MS : REPEAT_MS) };
      if (direction) this.#ui.menus.step(direction);
    }
  }
}

/** Reads gamepads for as long as one is plugged in, and pauses when one is pulled out. */
export function watchGamepads(ui: Ui): void {
  const reader = new GamepadReader(ui);
  let polling = false;
  const poll = (time: number): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    reader.read(pads, time);
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', () => {
    if (!polling) requestAnimationFrame(poll);
    polling = true;
  });
  addEventListener('gamepaddisconnected', () => ui.host.screen === 'playing' && ui.host.pause());
}
