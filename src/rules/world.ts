import type { Trigger } from '../content/relic-effects.ts';
import type { Point } from '../core/grid.ts';
import type { Enemy, Hero } from './entities.ts';
import type { GameEvent, Happening } from './events.ts';
import type { Shape } from './shapes.ts';
import { type RoomState, type Run, roomOf } from './state.ts';

/** Something that relics may answer before the step ends. */
export interface Moment {
  trigger: Trigger;
  at: Point;
  enemy?: Enemy;
}

/** Something that ground, props and gas answer before the step ends. A `blast` is a `blow` and `heat` at once. */
export interface Disturbance {
  force: 'blow' | 'blast' | 'heat' | 'frost';
  shape: Shape;
}

/** What the rules work on during one step. Only `run` outlives it. */
export interface World {
  run: Run;
  room: RoomState;
  hero: Hero;
  events: GameEvent[];
  moments: Moment[];
  disturbances: Disturbance[];
}

export function worldOf(run: Run): World {
  return { run, room: roomOf(run), hero: run.hero, events: [], moments: [], disturbances: [] };
}

export function emit(world: World, { x, y }: Point, happening: Happening): void {
  world.events.push(Object.assign(happening, { x, y }));
}

export function disturb(world: World, force: Disturbance['force'], shape: Shape): void {
  world.disturbances.push({ force, shape });
}

/** Drops items in place, so that a quiet step allocates nothing. */
export function keepOnly<T>(items: T[], keeps: (item: T) => boolean): void {
  let kept = 0;
  for (const item of items) if (keeps(item)) items[kept++] = item;
  if (kept < items.length) items.length = kept;
}
