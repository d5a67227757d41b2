import { el } from '../../dom/elements.ts';
import type { Ui } from '../ui.ts';
import type { Action } from './bindings.ts';
import { pressInPlay } from './press.ts';

const BUTTONS: Readonly<Record<number, Action>> = { 0: 'attack', 2: 'dig' };

/** The clear sheet over the game that takes its clicks. */
export function createMouseField(ui: Ui): HTMLElement {
  const { controls, host } = ui;
  const field = el('div', 'field');
  const follow = ({ pointerType, clientX, clientY }: PointerEvent): void => {
    controls.use(pointerType === 'mouse' ? 'mouse' : 'touch');
    if (pointerType === 'mouse') controls.pointer = { x: clientX, y: clientY };
  };
  addEventListener('pointermove', (event) => event.pointerType === 'mouse' && follow(event));
  addEventListener('pointerdown', follow, { capture: true });
  // Mouse events, because a second button pressed while the first is held makes no pointerdown.
  field.addEventListener('mousedown', ({ button }) => {
    if (controls.pointer && BUTTONS[button] && host.screen === 'playing') {
      pressInPlay(ui, `mouse-${button}`, BUTTONS[button]);
    }
  });
  addEventListener('mouseup', ({ button }) => controls.release(`mouse-${button}`));
  ui.root.addEventListener(
    'contextmenu',
    (event) => event.target instanceof HTMLInputElement || event.preventDefault(),
  );
  controls.use(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  return field;
}
