import type { ShotLook } from '../../content/looks.ts';
import type { Point } from '../../core/grid.ts';
import { distance, towards } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import type { Impact } from '../entities.ts';
import { crumble } from '../room/walls.ts';
import type { Circle } from '../shapes.ts';
import { newId } from '../state.ts';
import { keepOnly, type World } from '../world.ts';
import { explode } from './areas.ts';
import { leaveHazard } from './hazards.ts';
import { launch } from './launch.ts';

interface Lob {
  look: ShotLook;
  area: Circle;
  /** Steps until it lands. */
  fuse: number;
  impact: Impact;
}

/** Marks an area, and sends a missile over to land on it as the mark runs out. */
export function lobAt(world: World, from: Point, { look, area, fuse, impact }: Lob): void {
  const { run } = world;
  const range = Math.max(distance(from, area), 0.01);
  const speed = (range / fuse) * STEPS_PER_SECOND;
  launch(world, from, { look, direction: towards(from, area), speed, range, source: impact.source, flight: 'lobbed' });
  run.telegraphs.push({ id: newId(run), look: 'blast', shape: area, age: 0, duration: fuse, owner: null, impact });
}

export function landImpacts(world: World): void {
  const { telegraphs } = world.run;
  for (const telegraph of telegraphs) if (telegraph.impact) telegraph.age++;
  // Taken out first, since a blast may stagger an enemy and so remove its marks from the list.
  const landed = telegraphs.filter(({ impact, age, duration }) => impact && age >= duration);
  keepOnly(telegraphs, (telegraph) => !landed.includes(telegraph));
  for (const { shape, impact } of landed) {
    if (!impact || shape.type !== 'circle') continue;
    explode(world, shape, impact.source);
    if (impact.breaks) crumble(world, shape);
    if (impact.leaves) leaveHazard(world, shape, { look: impact.leaves, source: impact.source });
  }
}
