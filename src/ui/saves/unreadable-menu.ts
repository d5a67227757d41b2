import { el } from '../../dom/elements.ts';
import type { Menu } from '../menus/menu-stack.ts';
import { backButton, button, first, panel, question } from '../menus/widgets.ts';
import { removeStored } from '../storage.ts';
import type { Ui } from '../ui.ts';
import { download } from './download.ts';
import type { Unreadable } from './save-store.ts';

function unreadableMenu(ui: Ui, saves: readonly Unreadable[], index = 0): Menu {
  const { menus } = ui;
  const { name, text, newer, reason } = saves[index];
  const showNext = (): void => {
    menus.pop();
    menus.push(unreadableMenu(ui, saves, (index + 1) % saves.length));
  };
  const remove = (): void => {
    removeStored(name);
    menus.pop(2);
  };
  const askToRemove = (): void =>
    menus.push(question(ui, { heading: 'Delete it?', text: 'This cannot be undone.', yes: 'Delete', act: remove }));
  const advice = newer
    ? 'It will open once this game has been updated.'
    : 'You can download it, to mend it or to send it with a bug report.';
  const choices = [
    backButton(ui),
    first(button('Download', () => download(`molespire-${name.replace(/\W/g, '-')}.json`, text))),
    button('Delete', askToRemove),
  ];
  return panel(
    'unreadable',
    newer ? 'A newer save' : 'A damaged save',
    el('p', {}, `It is kept as it is, and playing will not touch it. ${advice}`),
    el('p', 'quoted', `The save ${reason}.`),
    saves.length > 1 && button(`${index + 1} of ${saves.length}: show the next`, showNext, 'tile'),
    el('div', 'row', ...choices),
  );
}

/** Says on the title screen that a save cannot be read, and leads to what can be done about it. */
export function unreadableNotice(ui: Ui, saves: readonly Unreadable[]): HTMLElement {
  const what = saves[0].newer ? 'A save is from a newer version.' : 'A save is damaged and cannot be read.';
  const label = [el('span', {}, what), el('u', {}, 'Download it')];
  return button(label, () => ui.menus.push(unreadableMenu(ui, saves)), 'tile alarm');
}
