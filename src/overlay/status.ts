import { giveUpFocus } from './input-focus.ts';
import { button, make } from './widgets.ts';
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
  const element = make(
    'aside',
    { id: 'practice', ariaLabel: 'Practice', hidden: true },
    make('b', {}, 'Practice'),
    back,
  );
  changed.listen(() => {
    element.hidden = !game.practice;
    back.textContent = game.realRun ? 'Back to the real run' : 'Back to the title';
  });
  return element;
}

export function describePlay({ game, isAhead }: Workbench): string {
  if (isAhead) return 'This is the real run. Your tuning applies to practice only.';
  if (!game.run) return '';
  if (game.held) return 'Time stands still.';
  return game.autopilot ? 'The bot is playing.' : '';
}

/** Shows the workbench's last message until the next change, or until it is dismissed. */
export function messageBar({ said }: Workbench): HTMLElement {
  const element = make('div', { className: 'o-message', role: 'alert' });
  const dismiss = button('×', () => said.emit(null), { ariaLabel: 'Dismiss' });
  said.listen((message) => {
    element.replaceChildren(...(message ? [make('span', {}, message.text), dismiss] : []));
    element.classList.toggle('o-error', message?.isError ?? false);
  });
  return element;
}
