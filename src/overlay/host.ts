import type { Point, Size } from '../core/grid.ts';
import type { Signal } from '../core/signal.ts';
import type { Tuning } from '../generator/params/presets.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Intent } from '../rules/intent.ts';
import type { Run } from '../rules/state.ts';

/** All that the overlay may see of the game, and do to it. The session explains each member. */
export interface Game {
  readonly run: Run | null;
  readonly realRun: Run | null;
  readonly practice: boolean;
  readonly screen: string;
  readonly tuning: Tuning;
  readonly shippedTuning: Tuning;
  readonly changed: Signal;
  readonly stepped: Signal<readonly GameEvent[]>;
  readonly drawn: Signal<number>;
  readonly viewport: { framed: Size | null };
  held: boolean;
  revealed: boolean;
  covered: boolean;
  pace: number;
  autopilot: ((run: Run) => Intent) | null;
  retry: (() => void) | null;
  practise(run: Run, tuning: Tuning): void;
  leavePractice(): void;
  pause(): void;
  resume(): void;
  toClient(point: Point): Point;
}

export interface OverlayHost {
  game: Game;
  /** What `keepDraft` was last given, on this visit or an earlier one. It is unchecked, and undefined if there is none. */
  readDraft(): unknown;
  /** Returns whether the browser kept it. */
  keepDraft(draft: unknown): boolean;
  newSeed(): string;
  download(name: string, content: string | Blob): void;
}
