import type { Point } from '../../core/grid.ts';
import { ahead, fan, scaled, sideways, type Vector } from '../../core/vector.ts';
import { toPixel } from '../viewport.ts';
import { Depth } from '../views/depths.ts';
import type { Particles } from './particles.ts';

/** How far the shock wave's art reaches from its anchor, in pixels. */
const WAVE_REACH = 32;
const RING_CLODS = 12;

/** Flying earth never hides the hero who throws it. */
function behind({ y }: Point): { depth: number } {
  return { depth: Depth.actors + y };
}

/** A patch of turned earth. They overlap into a furrow. */
export function wake(particles: Particles, { x, y }: Point, life: number): void {
  const style = { depth: Depth.wake, frame: Math.floor(Math.random() * 4) };
  particles.add({ show: 'fx/wake', at: { x, y }, life, fades: 0.5, style });
}

/** Dirt off a mound's bow, thrown back and to one side. */
export function spray(particles: Particles, { x, y }: Point, facing: Vector): void {
  const drift = ahead(scaled(facing, -0.3), sideways(facing), 2.2 * (Math.random() - 0.5));
  const show = Math.random() < 0.3 ? 'fx/clod' : 'fx/crumb';
  const style = { ...behind({ x, y }), lift: 2 };
  particles.add({ show, at: { x, y }, drift, life: 0.4, hop: 7 + 9 * Math.random(), fades: 0.25, style });
}

/** Where someone has gone under or come up. */
export function hole(particles: Particles, at: Point): void {
  particles.add({ show: 'fx/crater', at, life: 2.2, fades: 0.4, style: { depth: Depth.craters } });
  particles.scatter(
    { show: 'fx/clod', at, life: 0.45, hop: 14, fades: 0.25, style: behind(at) },
    { count: 6, reach: 1.1 },
  );
}

/** The wave and the ring of clods both end at `radius`, which shows how far it has hit. */
export function eruption(particles: Particles, at: Point, radius: number): void {
  hole(particles, at);
  particles.add({ show: 'fx/geyser', at, style: behind(at) });
  particles.add({
    show: 'fx/shock-wave',
    at,
    style: { depth: Depth.glows, scale: toPixel(radius) / WAVE_REACH },
    lamp: { light: [2, 1.7, 1.2], reach: radius + 3 },
  });
  for (const way of fan({ x: 1, y: 0 }, RING_CLODS, 360 / RING_CLODS)) {
    const drift = scaled(way, radius);
    particles.add({
      show: 'fx/clod',
      at,
      drift,
      life: 0.6,
      hop: 12 + 12 * Math.random(),
      fades: 0.2,
      style: behind(at),
    });
    const style = { depth: Depth.hazards, alpha: 0.6 };
    particles.add({ show: 'fx/dust', at: ahead(at, way, radius), drift: scaled(way, 0.3), rise: 4, style }, 0.14);
  }
}
