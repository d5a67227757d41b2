import { el, fill } from '../../dom/elements.ts';
import { bestFirst, type Result } from '../../saves/results.ts';
import type { Menu } from '../menus/menu-stack.ts';
import { backButton, button, panel, statusLine } from '../menus/widgets.ts';
import type { Ui } from '../ui.ts';
import { isDaily } from './daily.ts';
import { entry } from './entry.ts';
import { pagedList } from './paged-list.ts';
import { readSaveStore } from './save-store.ts';
import { copySeedLink } from './seed-link.ts';
import { startRun } from './starting.ts';
import { exportSaves, importSaves } from './transfer.ts';

interface Tab {
  /** Is given the results with the latest first. */
  pick(results: Result[]): Result[];
  empty: string;
}

const NO_RESULTS = 'No run has ended here yet.';
const TABS: Readonly<Record<string, Tab>> = {
  Best: { pick: bestFirst, empty: NO_RESULTS },
  Recent: { pick: (results) => results, empty: NO_RESULTS },
  Daily: { pick: (results) => results.filter(({ seed }) => isDaily(seed)), empty: 'No daily tower has a result yet.' },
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
    navigator.userActivation?.isActive !== false
      ? picker.click()
      : tell('The browser opens files only on a click or a key.'),
  );
}

/** Every result, each of which starts its seed again, and the way in and out for a file of everything kept. */
export function recordsMenu(ui: Ui): Menu {
  const list = el('div');
  const status = statusLine('Choose a result to play its seed again.');
  let order = 'Best';
  const rowOf = (result: Result): HTMLElement => {
    const link = button('Link', () => copySeedLink(result.seed, status), 'tile link-tile');
    link.ariaLabel = link.title = 'Copy link';
    return el(
      'div',
      'linked',
      entry(result, result.killedBy ?? 'Given up', () => startRun(ui, result.seed)),
      link,
    );
  };
  const tabs = Object.keys(TABS).map((name) => {
    const choose = (): void => {
      order = name;
      refresh();
    };
    return button(name, choose, 'tile');
  });
  function refresh(): void {
    const { pick, empty } = TABS[order];
    const results = pick(readSaveStore().results);
    for (const tab of tabs) tab.ariaPressed = String(tab.textContent === order);
    fill(list, results.length > 0 ? pagedList(results, rowOf) : el('p', 'vacant', empty));
  }
  const tell = (line: string): void => {
    fill(status, line);
    refresh();
  };
  const choices = [backButton(ui), button('Export', () => exportSaves(ui, tell)), importButton(ui, tell)];
  const content = [el('div', 'row tabs', ...tabs), list, status, el('div', 'row', ...choices)];
  return { ...panel('records', 'Records', ...content), refresh };
}
