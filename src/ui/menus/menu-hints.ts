import { el } from '../../dom/elements.ts';
import { caps } from '../input/hints.ts';

/** Says in a corner how to work the menus. A mouse or a finger needs no telling. */
export function createMenuHints(): HTMLElement {
  const line = (text: string, key: string, padButton: string): HTMLElement =>
    el('span', {}, el('span', 'hint', caps('keyboard', key), caps('gamepad', padButton)), text);
  return el(
    'div',
    { class: 'menu-hints', 'aria-hidden': true },
    line('Choose', 'Enter', 'A'),
    line('Back', 'Esc', 'B'),
  );
}
