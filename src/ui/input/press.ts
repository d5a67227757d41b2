import { openMap } from '../menus/map.ts';
import type { Ui } from '../ui.ts';
import { type Action, isDirection } from './bindings.ts';

/** A key, button or finger, named by `source`, has gone down during play. */
export function pressInPlay(ui: Ui, source: string, action: Action): void {
  if (action === 'map') {
    openMap(ui);
    return;
  }
  ui.controls.press(source, action);
  if (!isDirection(action)) ui.menus.gate.disturb();
}
