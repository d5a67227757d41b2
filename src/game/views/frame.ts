import type { Point } from '../../core/grid.ts';
import type { RoomState, Run } from '../../rules/state.ts';
import type { Stage } from './stage.ts';

/** What a view needs to draw its part of a run. */
export interface Frame {
  stage: Stage;
  run: Run;
  room: RoomState;
  /** Where a moving thing is at this moment, between two steps. */
  placeOf(thing: Point): Point;
  /** Seconds for which `owner` has been in `state`. */
  ageOf(owner: object, state: unknown): number;
}
