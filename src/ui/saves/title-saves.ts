import { el, fill } from '../../dom/elements.ts';
import { resultOf } from '../../saves/results.ts';
import type { Menu } from '../menus/menu-stack.ts';
import { backButton, button, panel } from '../menus/widgets.ts';
import type { Ui } from '../ui.ts';
import { entry } from './entry.ts';
import { ownTabOffer } from './own-tab.ts';
import { pagedList } from './paged-list.ts';
import { readSaveStore } from './save-store.ts';
import { unreadableNotice } from './unreadable-menu.ts';
import { describeRun } from './wording.ts';

/** Reads the run afresh, as another tab may have played on since the menu was drawn. */
function continueRun({ keeper, menus }: Ui, wanted?: string): void {
  const stored = readSaveStore().runs.find(({ id }) => id === (wanted ?? id));
  if (stored) keeper.resume(stored);
  else menus.refresh();
}

function savedRunsMenu(ui: Ui): Menu {
  const list = el('div');
  const refresh = (): void => {
    const { runs } = readSaveStore();
    fill(
      list,
      runs.length > 0 &&
        pagedList(runs, (stored) =>
          entry(resultOf(stored, stored.savedAt), 'Continue', () => continueRun(ui, stored.id)),
        ),
    );
  };
  return { ...panel('records', 'Saved runs', list, backButton(ui)), refresh };
}

export interface TitleSaves {
  element: HTMLElement;
  /** Draws what storage holds now, and gives the Continue button if there is a run for it. */
  refresh(): HTMLElement | null;
}

/** The head of the title menu: Continue, the other saved runs, and word of any save that is at risk or unreadable. */
export function titleSaves(ui: Ui): TitleSaves {
  const { menus } = ui;
  const element = el('div', 'column saved');
  const resume = button('Continue', () => continueRun(ui));
  const caption = el('p', { id: 'saved-run' });
  resume.setAttribute('aria-describedby', caption.id);
  const others = button('', () => menus.push(savedRunsMenu(ui)), 'tile');
  const ownTab = ownTabOffer();
  return {
    element,
    refresh(): HTMLElement | null {
      const { runs, unreadable } = readSaveStore();
      const [latest] = runs;
      if (latest) fill(caption, describeRun(latest));
      fill(others, `${runs.length} saved runs`);
      const ways = latest ? [el('div', 'row', resume, runs.length > 1 && others), caption] : [];
      fill(element, ownTab, unreadable.length > 0 && unreadableNotice(ui, unreadable), ...ways);
      return latest ? resume : null;
    },
  };
}
