import type { Run } from '../../rules/state.ts';
import type { Screen } from '../host.ts';
import type { Ui } from '../ui.ts';
import { choiceMenu } from './choice.ts';
import { deathMenu } from './death.ts';
import { MOURNING_MS, REST_MS } from './mash-guard.ts';
import type { Menu } from './menu-stack.ts';
import { pauseMenu } from './pause.ts';
import { titleMenu } from './title.ts';

/** Opens the menu that belongs to each screen, as the game comes to it. */
export function followScreens(ui: Ui): void {
  const { host, menus, controls } = ui;
  let linkedSeed = new URLSearchParams(location.search).get('seed');

  function menuFor(screen: Screen, run: Run | null): Menu | null {
    if (!run || screen === 'title') return titleMenu(ui, linkedSeed);
    linkedSeed = null;
    if (screen === 'playing') return null;
    if (screen === 'paused') return pauseMenu(ui, run);
    menus.gate.disturb(screen === 'dead' ? MOURNING_MS : REST_MS);
    return screen === 'choosing' ? choiceMenu(ui, run) : deathMenu(ui, run);
  }

  let shown: { screen: Screen; run: Run | null } | undefined;
  const show = (): void => {
    const { screen, run } = host;
    if (shown?.screen === screen && shown.run === run) return;
    shown = { screen, run };
    ui.root.dataset.screen = screen;
    controls.releaseAll();
    menus.show(menuFor(screen, run));
  };
  show();
  host.changed.listen(show);
}
