import type { Burst } from '../../content/creatures.ts';
import { Ground } from '../../content/ground.ts';
import { HAZARDS } from '../../content/missiles.ts';
import type { Point } from '../../core/grid.ts';
import { distance, fan, towards } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import { stun } from '../enemies/modes.ts';
import type { Impact, Source } from '../entities.ts';
import { setGround } from '../room/ground.ts';
import { crumble } from '../room/walls.ts';
import type { Lane, Shape } from '../shapes.ts';
import { circle } from '../shapes.ts';
import { groundAt, indexAt, tilesIn } from '../space/terrain.ts';
import { newId } from '../state.ts';
import { disturb, emit, keepOnly, type World } from '../world.ts';
import { enemiesIn, explode, strikeAll } from './areas.ts';
import { leaveHazard } from './hazards.ts';
import { launch } from './launch.ts';

/** An odd number, so that one goes straight for the hero. */
const RING_COUNT = 9;
const CRUSHED_STEPS = 70;
const RING_SHOT = { speed: 4.5, range: 6 };

/** Marks an area, in which something happens as the mark runs out. */
export function markImpact(
  { run }: World,
  shape: Shape,
  { fuse, ...impact }: Partial<Impact> & { source: Source; fuse: number },
): void {
  run.telegraphs.push({
    id: newId(run),
    look: shape.type === 'circle' ? 'blast' : 'strike',
    shape,
    age: 0,
    duration: fuse,
    owner: null,
    impact: { leaves: null, breaks: false, topples: false, scatters: null, ...impact },
  });
}

/** Sends a missile over, to land on a marked area. */
export function lobAt(world: World, from: Point, lob: Omit<Burst, 'damage'> & { at: Point; source: Source }): void {
  const { shot, at, fuse, source, leaves = null, breaks = false, scatters = null } = lob;
  const range = Math.max(distance(from, at), 0.01);
  const speed = (range / fuse) * STEPS_PER_SECOND;
  launch(world, from, { kind: shot, direction: towards(from, at), speed, range, source, flight: 'lobbed' });
  markImpact(world, circle(at, lob.radius), { fuse, source, leaves, breaks, scatters });
}

function crash(world: World, shape: Lane, source: Source): void {
  const { room } = world;
  emit(world, shape, { type: 'toppled', direction: shape.direction, length: shape.length });
  strikeAll(world, shape, source);
  for (const enemy of enemiesIn(world, shape)) stun(world, enemy, CRUSHED_STEPS);
  for (const tile of tilesIn(room, shape, 0.1))
    if (groundAt(room, tile).swallows) setGround(world, indexAt(room, tile), Ground.Bridge);
  disturb(world, 'blow', shape);
}

export function landImpacts(world: World): void {
  const { telegraphs } = world.run;
  for (const telegraph of telegraphs) if (telegraph.impact) telegraph.age++;
  // Taken out first, since a blast may stagger an enemy and so remove its marks from the list.
  const landed = telegraphs.filter(({ impact, age, duration }) => impact && age >= duration);
  keepOnly(telegraphs, (telegraph) => !landed.includes(telegraph));
  for (const { shape, impact } of landed) {
    if (impact?.topples && shape.type === 'lane') crash(world, shape, impact.source);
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
