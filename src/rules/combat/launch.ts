import type { ShotKind } from '../../content/missiles.ts';
import { SHOTS } from '../../content/missiles.ts';
import type { Point } from '../../core/grid.ts';
import { scaled, type Vector } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import type { Shot, Source } from '../entities.ts';
import { newId } from '../state.ts';
import { statOf } from '../stats.ts';
import { emit, type World } from '../world.ts';
import { HERO_ID } from './sources.ts';

export interface Launch {
  kind: ShotKind;
  direction: Vector;
  /** In tiles a second. */
  speed: number;
  range: number;
  source: Source;
  flight?: Shot['flight'];
  seeks?: boolean;
}

const THROWN_BOUNCES = 9;

export function launch(
  world: World,
  from: Point,
  { kind, direction, speed, range, source, flight = 'straight', seeks = false }: Launch,
): void {
  const own = source.owner === HERO_ID;
  const carry = own ? statOf(world.hero, 'carry') : 1;
  const bounces = own ? statOf(world.hero, 'bounces') : 0;
  world.run.shots.push({
    id: newId(world.run),
    x: from.x,
    y: from.y,
    radius: SHOTS[kind].radius,
    kind,
    velocity: scaled(direction, speed / STEPS_PER_SECOND),
    height: 0,
    flight,
    age: 0,
    duration: Math.round(((carry * range) / speed) * STEPS_PER_SECOND),
    source,
    bounces: flight === 'thrown' ? THROWN_BOUNCES : bounces,
    seeks,
    struck: [],
  });
  emit(world, from, { type: 'shot', kind });
}
