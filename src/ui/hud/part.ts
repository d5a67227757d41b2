import type { GameEvent } from '../../rules/events.ts';
import type { Run } from '../../rules/state.ts';

/** One piece of the HUD. It is updated after every step, so it touches the page only when something has changed. */
export interface HudPart {
  element: HTMLElement;
  update(run: Run, events: readonly GameEvent[]): void;
}
