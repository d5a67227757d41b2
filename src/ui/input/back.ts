import type { Ui } from '../ui.ts';

/** Marks the entry of the history that going back lands on. */
const CATCH = 'molespire-back';
const SIDE_BUTTONS = [3, 4];

/** What going back does in place of leaving the page. Closing the pause menu would keep the player here for ever. */
function stepBack({ host, menus }: Ui): (() => void) | null {
  if (host.screen === 'playing') return host.held ? null : (): void => host.pause();
  return menus.canGoBack && menus.top?.name !== 'pause' ? (): void => menus.back() : null;
}

/** The browser's Back, which on Android is a gesture, pauses or closes a menu before it leaves the page. */
export function catchGoingBack(ui: Ui): void {
  let armed = false;
  const arm = (): void => {
    if (armed || !stepBack(ui)) return;
    armed = true;
    const { href, pathname } = location;
    // The entry underneath has a bare address, so that going back never opens a link again.
    history.replaceState(CATCH, '', pathname);
    history.pushState(null, '', href);
  };
  ui.menus.changed.listen(arm);
  addEventListener('popstate', ({ state }) => {
    if (state !== CATCH) return;
    armed = false;
    const step = stepBack(ui);
    if (step) step();
    else history.back();
  });
  // A thumb brushes these in a fight.
  addEventListener('mouseup', (event) => {
    if (SIDE_BUTTONS.includes(event.button) && ui.host.screen === 'playing') event.preventDefault();
  });
}
