import type { Burst } from '../../content/creatures.ts';
import { HAZARDS } from '../../content/missiles.ts';
import type { Point } from '../../core/grid.ts';
import { distance, fan, towards } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import type { Enemy } from '../entities.ts';
import { crumble } from '../room/walls.ts';
import { circle } from '../shapes.ts';
import { newId } from '../state.ts';
import { keepOnly, type World } from '../world.ts';
import { explode } from './areas.ts';
import { leaveHazard } from './hazards.ts';
import { launch } from './launch.ts';
import { fromEnemy } from './sources.ts';

/** An odd number, so that one goes straight for the hero. */
const RING_COUNT = 9;
const RING_SHOT = { speed: 4.5, range: 6 };

/** Marks an area, and sends a missile over to land on it as the mark runs out. */
export function lobAt(world: World, enemy: Enemy, lob: Burst & { at: Point }): void {
  const { run } = world;
  const { shot, at, fuse } = lob;
  const source = fromEnemy(run, enemy, lob.damage);
  const range = Math.max(distance(enemy, at), 0.01);
  const speed = (range / fuse) * STEPS_PER_SECOND;
  launch(world, enemy, { kind: shot, direction: towards(enemy, at), speed, range, source, flight: 'lobbed' });
  const impact = { source, leaves: lob.leaves ?? null, breaks: lob.breaks ?? false, scatters: lob.scatters ?? null };
  const shape = circle(at, lob.radius);
  run.telegraphs.push({ id: newId(run), look: 'blast', shape, age: 0, duration: fuse, owner: null, impact });
}

export function landImpacts(world: World): void {
  const { telegraphs } = world.run;
  for (const telegraph of telegraphs) if (telegraph.impact) telegraph.age++;
  // Taken out first, since a blast may stagger an enemy and so remove its marks from the list.
  const landed = telegraphs.filter(({ impact, age, duration }) => impact && age >= duration);
  keepOnly(telegraphs, (telegraph) => !landed.includes(telegraph));
  for (const { shape, impact } of landed) {
    if (!impact || shape.type !== 'circle') continue;
    const look = impact.leaves ? HAZARDS[impact.leaves].lands : 'rubble';
    explode(world, shape, impact.source, impact.breaks ? 'fire' : look);
    if (impact.breaks) crumble(world, shape);
    if (impact.scatters) {
      for (const direction of fan(towards(shape, world.hero), RING_COUNT, 360 / RING_COUNT)) {
        launch(world, shape, { ...RING_SHOT, kind: impact.scatters, direction, source: impact.source });
      }
    }
    if (impact.leaves) leaveHazard(world, shape, { kind: impact.leaves, source: impact.source });
  }
}
