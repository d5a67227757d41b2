import { el, fill } from '../../dom/elements.ts';
import { backButton, panel } from '../menus/widgets.ts';
import { askToPersist, storageTrouble, troubleChanged, watchOtherTabs } from '../storage.ts';
import type { Ui } from '../ui.ts';
import { dropLinkedSeed } from './seed-link.ts';

const WARNINGS = {
  full: 'Cannot save: the browser’s storage is full.',
  denied: 'Cannot save: the browser does not allow storage.',
};

/** Stays on every screen for as long as saving fails. */
export function createSaveWarning(): HTMLElement {
  const element = el('p', { class: 'save-warning', role: 'status' });
  const draw = (): void => {
    const trouble = storageTrouble();
    fill(element, trouble && WARNINGS[trouble]);
  };
  draw();
  troubleChanged.listen(draw);
  return element;
}

/** Saves as the page goes, and keeps this tab in step with the others. */
export function watchPage(ui: Ui): void {
  const { host, keeper, menus, settings } = ui;
  const stopWaiting = host.changed.listen(() => {
    if (!host.realRun) return;
    stopWaiting();
    dropLinkedSeed();
    askToPersist();
  });
  // A phone may close a hidden page without a word, and a desktop may close one without hiding it.
  document.addEventListener('visibilitychange', () => keeper.save());
  addEventListener('pagehide', () => keeper.save());
  watchOtherTabs(() => {
    keeper.yieldIfTaken();
    settings.reload();
    menus.refresh();
  });
  keeper.displaced.listen(() => {
    const text = el('p', {}, 'This run has been taken up in another tab, or has ended there, so it has stopped here.');
    menus.push(panel('question', 'In another tab', text, backButton(ui, 'Title')));
  });
}
