import type { Ui } from '../ui.ts';
import { type Action, actionOf, isDirection, menuActionOf } from './bindings.ts';
import { pressInPlay } from './press.ts';

const FIELDS = 'input:not([type=range], [type=checkbox]), textarea, select, [contenteditable]';
/** Safari ends a composition before the Enter that confirms it, which then has only this to show for it. */
const IME_KEY_CODE = 229;

/** A field has every key. Our own seed field gives up the few that lead out of it. */
function belongsToField({ root }: Ui, { target, code, key, keyCode, isComposing }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || !target.matches(FIELDS)) return false;
  const atEnd = target instanceof HTMLInputElement && target.selectionStart === target.value.length;
  const leadsOut = key === 'Enter' || ['Escape', 'ArrowUp', 'ArrowDown', atEnd && 'ArrowRight'].includes(code);
  return isComposing || keyCode === IME_KEY_CODE || !root.contains(target) || !leadsOut;
}

/** Each of these returns whether it used the key. */
function keyInPlay(ui: Ui, { code, repeat }: KeyboardEvent, action: Action | undefined): boolean {
  if (code === 'Escape' && !repeat) ui.host.pause();
  if (!action) return code === 'Escape';
  // A direction that is still held as a menu closes takes effect with its next repeat.
  if (!repeat || isDirection(action)) pressInPlay(ui, code, action);
  return true;
}

function keyInMenu({ menus, root }: Ui, event: KeyboardEvent, action: Action | undefined): boolean {
  const { code, key, repeat, target } = event;
  const elsewhere = target instanceof Node && target !== document.body && !root.contains(target);
  if (elsewhere) return false;
  // Only an arrow stops at a text field. Any other key would go on to type in it.
  if (action && isDirection(action)) menus.step(action, { pastText: !code.startsWith('Arrow') });
  else if (key === 'Enter') repeat || menus.confirm();
  else if (code === 'Escape' || (action === 'map' && menus.top?.name === 'map')) repeat || menus.back();
  else if (code === 'Space' || action === 'attack' || action === 'use') repeat || menus.confirmIfMeant();
  else if (action === 'dodge' || action === 'dig') menus.gate.admits();
  else return false;
  return true;
}

function noteDevice({ controls }: Ui, action: Action | undefined): void {
  // Someone who aims with the mouse has a hand on the keys too. Only attacking or digging by key gives the aim up.
  if (action === 'attack' || action === 'dig' || !controls.pointer) controls.use('keyboard');
}

export function watchKeyboard(ui: Ui): void {
  let pressedInPlay = false;
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToField(ui, event)) return;
    if (event.code === 'Backquote') {
      if (!event.repeat) ui.toggleOverlay?.();
      return;
    }
    const playing = ui.host.screen === 'playing';
    const action = (playing ? actionOf : menuActionOf)(ui.settings.values.keys, event.code);
    noteDevice(ui, action);
    if (!event.repeat) pressedInPlay = playing;
    // A key that is still held from the fight does nothing in a menu.
    const used = playing ? keyInPlay(ui, event, action) : (pressedInPlay && action) || keyInMenu(ui, event, action);
    if (used) event.preventDefault();
  });
  addEventListener('keyup', ({ code, key }) => {
    ui.controls.release(code);
    // macOS reports no other key's release while Command is down.
    if (key === 'Meta') ui.controls.releaseAll();
  });
  // Browsers click the focused button as Space comes up, which would get past the guard against mashing.
  ui.root.addEventListener('keyup', (event) => event.code === 'Space' && event.preventDefault());
}
