import 'virtual:frames.css';
import './styles/index.css';
import { Signal } from '../core/signal.ts';
import type { Intent } from '../rules/intent.ts';
import { createBlindNotice, watchForCrashes } from './crash.ts';
import type { Host } from './host.ts';
import { createHud } from './hud/hud.ts';
import { catchGoingBack } from './input/back.ts';
import { Controls } from './input/controls.ts';
import { watchGamepads } from './input/gamepad.ts';
import { watchKeyboard } from './input/keyboard.ts';
import { pauseWhenLeft } from './input/leaving.ts';
import { createMouseField } from './input/mouse.ts';
import { createTouchControls } from './input/touch.ts';
import { followScreens } from './menus/flow.ts';
import { createMenuHints } from './menus/menu-hints.ts';
import { type Cue, MenuStack } from './menus/menu-stack.ts';
import { RunKeeper } from './saves/run-keeper.ts';
import { createSaveWarning, watchPage } from './saves/watch.ts';
import { SettingsStore } from './settings.ts';
import { applyTheme } from './theme.ts';
import type { Ui, UiOptions } from './ui.ts';

function applySettings({ host, settings }: Ui): void {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const apply = (): void => {
    host.speed = settings.values.speed / 100;
    host.shake = settings.values.shake && !reducedMotion.matches;
  };
  apply();
  settings.changed.listen(apply);
  reducedMotion.addEventListener('change', apply);
}

/** Builds the HUD, the menus and the controls inside `root`. */
export function mountUi(root: HTMLElement, host: Host, options: UiOptions = {}): Ui {
  const cues = new Signal<Cue>();
  const controls = new Controls(root);
  // The keeper listens to the host first, so that each menu finds storage up to date.
  const keeper = new RunKeeper(host);
  const settings = new SettingsStore();
  const ui: Ui = { ...options, root, host, cues, controls, keeper, settings, menus: new MenuStack(cues) };
  watchForCrashes(ui);
  applyTheme(root);
  applySettings(ui);
  root.append(
    createMouseField(ui),
    createTouchControls(ui),
    createHud(ui),
    ui.menus.element,
    createMenuHints(),
    createBlindNotice(ui),
    createSaveWarning(),
  );
  watchKeyboard(ui);
  watchGamepads(ui);
  pauseWhenLeft(ui);
  catchGoingBack(ui);
  watchPage(ui);
  followScreens(ui);
  host.controller = (run): Intent => controls.takeIntent(host.toClient(run.hero));
  return ui;
}
