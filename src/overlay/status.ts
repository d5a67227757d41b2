import { el } from '../dom/elements.ts';
import { giveUpFocus } from './input-focus.ts';
import type { Panel } from './tabs.ts';
import { button, row } from './widgets.ts';
import type { Workbench } from './workbench.ts';

/** Hands the keys to the game, in a practice run. */
export function playFromHere(bench: Workbench): void {
  giveUpFocus();
  bench.cheat(() => {
    bench.game.held = false;
  });
}

/** Marks a practice run for as long as it lasts, with the overlay open or shut, and leads back from it. */
export function practiceBadge({ game, changed }: Workbench): HTMLElement {
  const back = button('', () => {
    back.blur();
    game.leavePractice();
  });
  const element = el(
    'aside',
    { id: 'practice', 'aria-label': 'Practice', hidden: true },
    el('b', {}, 'Practice'),
    back,
  );
  changed.listen(() => {
    element.hidden = !game.practice;
    back.textContent = game.realRun ? 'Back to the real run' : 'Back to the title';
  });
  return element;
}

export function describePlay({ game, showsOther }: Workbench): string {
  if (showsOther && !game.practice) return 'This is the real run. Your tuning applies to practice only.';
  if (!game.run) return '';
  if (game.held || game.covered) return 'Time stands still.';
  return game.autopilot ? 'The bot is playing.' : '';
}

/** What stays true until something is done about it, each with the buttons that do so. No message replaces these. */
export function noticeBoard(bench: Workbench): Omit<Panel, 'name'> {
  const trouble = el('p');
  const borrowed = row(
    el('p', {}, 'From a link, not stored.'),
    button('Make it mine', () => bench.change({ isBorrowed: false })),
    button('Back to mine', () => bench.giveBack()),
  );
  const other = row(
    el('p', {}, 'This room has other settings than yours.'),
    button('Show mine', () => bench.look(bench.setup)),
  );
  return {
    element: el('div', { class: 'o-notices', 'aria-live': 'polite' }, trouble, borrowed, other),
    refresh(): void {
      const text = bench.draft.trouble ?? '';
      if (trouble.textContent !== text) trouble.textContent = text;
      trouble.hidden = !text;
      borrowed.hidden = !bench.setup.isBorrowed;
      other.hidden = !(bench.showsOther && bench.game.practice);
    },
  };
}

/** Shows the workbench's last message until the next change, or until it is dismissed. */
export function messageBar({ said }: Workbench): HTMLElement {
  const element = el('div', { class: 'o-message', role: 'alert' });
  const dismiss = button('×', () => said.emit(null), { 'aria-label': 'Dismiss' });
  said.listen((message) => {
    element.replaceChildren(...(message ? [el('span', {}, message.text), dismiss] : []));
    element.classList.toggle('o-error', message?.isError ?? false);
  });
  return element;
}
