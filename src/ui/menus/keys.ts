import { el, fill } from '../../dom/elements.ts';
import { ACTION_TITLES, ACTIONS, type Action, canBind, DEFAULT_BINDINGS, rebind } from '../input/bindings.ts';
import { keyName } from '../input/hints.ts';
import type { Ui } from '../ui.ts';
import type { Menu } from './menu-stack.ts';
import { backButton, button, panel, question, statusLine } from './widgets.ts';

const ADVICE = 'Pick an action, then press its new key.';

export function keysMenu(ui: Ui): Menu {
  const { settings, menus } = ui;
  const status = statusLine();
  let waiting: Action | null = null;

  function wait(action: Action | null): void {
    waiting = action;
    status.textContent = action ? `Press a key for ${ACTION_TITLES[action]}, or Esc to cancel.` : ADVICE;
    for (const [index, each] of ACTIONS.entries()) {
      fill(caps[index], each === action ? '…' : keyName(settings.values.keys[each]));
    }
  }

  function capture(event: KeyboardEvent): void {
    const { code, repeat, ctrlKey, metaKey, altKey } = event;
    if (!waiting || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (repeat) return;
    if (canBind(code)) settings.update({ keys: rebind(settings.values.keys, waiting, code) });
    if (canBind(code) || code === 'Escape') wait(null);
    else status.textContent = `${keyName(code)} is taken by the menus or the browser. Press another key.`;
  }

  const caps = ACTIONS.map(() => el('kbd'));
  const rows = ACTIONS.map((action, index) => {
    const listen = (): void => {
      // Safari does not focus a button that is clicked.
      row.focus();
      wait(action);
    };
    const row = button([el('span', {}, ACTION_TITLES[action]), caps[index]], listen, 'setting');
    row.addEventListener('keydown', capture);
    row.addEventListener('blur', () => waiting && wait(null));
    return row;
  });
  const resetKeys = (): void => {
    settings.update({ keys: DEFAULT_BINDINGS });
    menus.pop();
  };
  const text = 'Every action will go back to its first key.';
  const reset = button('Reset', () =>
    menus.push(question(ui, { heading: 'Reset the keys?', text, yes: 'Reset', act: resetKeys })),
  );
  const menu = panel('keys', 'Keys', el('div', 'settings', ...rows), status, el('div', 'row', backButton(ui), reset));
  return { ...menu, refresh: () => wait(null), listening: () => waiting !== null };
}
