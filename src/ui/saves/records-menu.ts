import { bestFirst, type Result } from '../../saves/results.ts';
import { el, fill } from '../dom.ts';
import type { Menu } from '../menus/menu-stack.ts';
import { backButton, button, panel, statusLine } from '../menus/widgets.ts';
import type { Ui } from '../ui.ts';
import { isDaily } from './daily.ts';
import { entry } from './entry.ts';
import { pagedList } from './paged-list.ts';
import { readResults } from './save-store.ts';
import { startRun } from './starting.ts';
import { exportSaves, importSaves } from './transfer.ts';

/** Each is given the results with the latest first. */
const ORDERS: Readonly<Record<string, (results: Result[]) => Result[]>> = {
  Best: bestFirst,
  Recent: (results) => results,
  Daily: (results) => results.filter(({ seed }) => isDaily(seed)),
};

function importButton(ui: Ui, tell: (line: string) => void): HTMLElement {
  const picker = el('input', { type: 'file', accept: '.json,application/json' });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    // Otherwise choosing the same file again would be no change.
    picker.value = '';
    if (file) return importSaves(ui, file, tell);
  });
  return button('Import', () =>
    navigator.userActivation.isActive ? picker.click() : tell('The browser opens files only on a click or a key.'),
  );
}

/** Every result, each of which starts its seed again, and the way in and out for a file of everything kept. */
export function recordsMenu(ui: Ui): Menu {
  const list = el('div');
  const status = statusLine('Choose a result to play its seed again.');
  let order = 'Best';
  const rowOf = (result: Result): HTMLElement =>
    entry(result, result.killedBy ?? 'Given up', () => startRun(ui, result.seed));
  const tabs = Object.keys(ORDERS).map((name) => {
    const choose = (): void => {
      order = name;
      refresh();
    };
    return button(name, choose, 'tile');
  });
  function refresh(): void {
    const results = ORDERS[order](readResults());
    for (const tab of tabs) tab.ariaPressed = String(tab.textContent === order);
    fill(list, results.length > 0 ? pagedList(results, rowOf) : el('p', 'vacant', 'No run has ended here yet.'));
  }
  const tell = (line: string): void => {
    fill(status, line);
    refresh();
  };
  const choices = [backButton(ui), button('Export', () => exportSaves(ui, tell)), importButton(ui, tell)];
  const content = [el('div', 'row tabs', ...tabs), list, status, el('div', 'row', ...choices)];
  return { ...panel('records', 'Records', ...content), refresh };
}
