import type { ShotLook } from '../../content/looks.ts';
import type { Point } from '../../core/grid.ts';
import { scaled, type Vector } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import type { Shot, Source } from '../entities.ts';
import { hasPerk } from '../relics.ts';
import { newId } from '../state.ts';
import { emit, type World } from '../world.ts';
import { HERO_ID } from './sources.ts';

export interface Launch {
  look: ShotLook;
  direction: Vector;
  /** In tiles a second. */
  speed: number;
  range: number;
  source: Source;
  flight?: Shot['flight'];
  seeks?: boolean;
}

const BROAD_SHOTS: readonly ShotLook[] = ['wave', 'disc'];
const RICOCHET = { range: 1.5, bounces: 3 };
const THROWN_BOUNCES = 9;

export function launch(
  world: World,
  from: Point,
  { look, direction, speed, range, source, flight = 'straight', seeks = false }: Launch,
): void {
  const ricochets = source.owner === HERO_ID && hasPerk(world.hero, 'ricochet');
  const broad = BROAD_SHOTS.includes(look);
  world.run.shots.push({
    id: newId(world.run),
    x: from.x,
    y: from.y,
    radius: broad ? 0.4 : 0.15,
    look,
    velocity: scaled(direction, speed / STEPS_PER_SECOND),
    height: 0,
    flight,
    age: 0,
    duration: Math.round(((ricochets ? RICOCHET.range * range : range) / speed) * STEPS_PER_SECOND),
    source,
    bounces: flight === 'thrown' ? THROWN_BOUNCES : ricochets ? RICOCHET.bounces : 0,
    pierces: broad,
    seeks,
    struck: [],
  });
  emit(world, from, { type: 'shot', look });
}
