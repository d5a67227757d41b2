import type { Signal } from '../core/signal.ts';

export type Screen = 'title' | 'playing' | 'paused' | 'choosing' | 'dead';

/** All that the interface may see of the game, and do to it. */
export interface Host {
  readonly screen: Screen;
  /** The screen has changed, or another run has been put in place. */
  readonly changed: Signal;
  /** Game time for each second of real time: 1 is full speed. */
  speed: number;
  /** Whether the picture may shake. */
  shake: boolean;
  /** Begins a run: at once, or as soon as the engine has loaded. */
  start(seed: string): void;
  pause(): void;
  resume(): void;
  /** Drops the run and goes back to the title. */
  quit(): void;
}
