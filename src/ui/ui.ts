import type { Signal } from '../core/signal.ts';
import type { Host } from './host.ts';
import type { Controls } from './input/controls.ts';
import type { Cue, MenuStack } from './menus/menu-stack.ts';
import type { RunKeeper } from './saves/run-keeper.ts';
import type { SettingsStore } from './settings.ts';

export interface UiOptions {
  /** Opens or closes the debug overlay. A build without one leaves this out. */
  toggleOverlay?: () => void;
}

/** What the parts of the interface share. */
export interface Ui extends UiOptions {
  root: HTMLElement;
  host: Host;
  settings: SettingsStore;
  keeper: RunKeeper;
  controls: Controls;
  menus: MenuStack;
  /** Moments in the menus that have a sound. */
  cues: Signal<Cue>;
}
