import { type Child, el } from '../../dom/elements.ts';
import type { Button } from '../../rules/entities.ts';
import { sprite } from '../sprite.ts';
import { type Action, type Bindings, DIRECTIONS, type Direction } from './bindings.ts';
import type { Device } from './controls.ts';

export type Hinted = Exclude<Action, Direction> | 'move' | 'aim' | 'pause';

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
  }
}

/** What is printed on each key. Only Chromium tells, and not in a frame; elsewhere keys have their QWERTY names. */
let printed: ReadonlyMap<string, string> = new Map();
navigator.keyboard?.getLayoutMap?.().then(
  (layout) => {
    printed = layout;
  },
  () => {},
);

export function keyName(code: string): string {
  return (
    printed.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit|Arrow)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  );
}

const MOUSE: Partial<Record<Hinted, string>> = { attack: 'Click', dig: 'Right click', aim: 'Mouse' };

const GAMEPAD: Readonly<Record<Hinted, string>> = {
  move: 'Left stick',
  aim: 'Right stick',
  attack: 'X',
  dodge: 'A',
  dig: 'B',
  use: 'Y',
  map: 'Back',
  pause: 'Start',
};

/** On a touch screen a control is shown by the picture on it. */
export const TOUCH_ICONS: Readonly<Record<Button | 'pause', string>> = {
  attack: 'ui/attack',
  dodge: 'ui/dodge',
  dig: 'ui/charge-full',
  use: 'ui/use',
  pause: 'ui/pause',
};

function touchHint(hinted: Hinted): Child[] {
  if (hinted === 'move') return ['Left thumb'];
  if (hinted === 'aim') return ['Drag from Attack'];
  if (hinted === 'map') return ['Tap the map'];
  return [sprite(TOUCH_ICONS[hinted]), el('span', 'unseen', 'On screen')];
}

function keysFor(keys: Bindings, hinted: Hinted): string[] {
  if (hinted === 'move') return DIRECTIONS.map((direction) => keyName(keys[direction]));
  if (hinted === 'aim') return ['Automatic'];
  return [hinted === 'pause' ? 'Esc' : keyName(keys[hinted])];
}

/** Key caps that show while `device` is in use. */
export function caps(device: Device, ...names: string[]): HTMLElement {
  return el('span', `on-${device}`, ...names.map((name) => el('kbd', { 'data-name': name }, name)));
}

/** The control for something, on every device. The style sheet shows the one for the device in use. */
export function hint(keys: Bindings, hinted: Hinted): HTMLElement {
  const onKeys = keysFor(keys, hinted);
  return el(
    'span',
    'hint',
    caps('keyboard', ...onKeys),
    caps('mouse', ...(MOUSE[hinted] ? [MOUSE[hinted]] : onKeys)),
    caps('gamepad', GAMEPAD[hinted]),
    el('span', 'on-touch', ...touchHint(hinted)),
  );
}
