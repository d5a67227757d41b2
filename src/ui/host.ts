import type { WeaponId } from '../content/weapons.ts';
import type { Point } from '../core/grid.ts';
import type { Signal } from '../core/signal.ts';
import type { Tuning } from '../generator/params/presets.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Intent } from '../rules/intent.ts';
import type { Run } from '../rules/state.ts';

export type Screen = 'title' | 'playing' | 'paused' | 'choosing' | 'dead';

/** All that the interface may see of the game, and do to it. */
export interface Host {
  readonly screen: Screen;
  readonly run: Run | null;
  /** Whether `run` is a copy for tuning and cheats. Nothing of it may be stored. */
  readonly practice: boolean;
  /** The run that counts: `run`, or during practice the one set aside. */
  readonly realRun: Run | null;
  /** The run, while it waits for its next floor. */
  readonly climber: Run | null;
  /** What the floors of `run` are generated with. */
  readonly tuning: Tuning;
  /** Whether the debug overlay has stopped time. */
  readonly held: boolean;
  /** Whether the game has crashed. Its state cannot then be trusted, and nothing of it may be stored. */
  readonly halted: boolean;
  /** Whether the browser has taken the picture away. The game stays paused until it is back. */
  readonly blind: boolean;
  /** The screen has changed, or another run has been put in place. */
  readonly changed: Signal;
  /** What happened in each step of the rules, even when nothing did. */
  readonly stepped: Signal<readonly GameEvent[]>;
  /** Asked once for each step of play. */
  controller: (run: Run) => Intent;
  /** Game time for each second of real time: 1 is full speed. */
  speed: number;
  /** Whether the picture may shake. */
  shake: boolean;
  /** Whether the view keeps the hero in its middle, even at a room's edge. */
  readonly viewport: { centred: boolean };
  /** Begins a run: at once, or as soon as the engine has loaded. */
  start(seed: string, weapon: WeaponId): void;
  /** Puts a real run in place, or none, and ends any practice. */
  play(run: Run | null, how?: { tuning?: Tuning; paused?: boolean }): void;
  pause(): void;
  resume(): void;
  /** Pauses for good. */
  halt(): void;
  /** Drops the run and goes back to the title, or from practice to the real run. */
  quit(): void;
  /** Adds a menu's answer to the next step's intent. */
  send(answer: Partial<Intent>): void;
  /** Where a point of the present room is drawn, in CSS pixels. */
  toClient(point: Point): Point;
}
