import { biomeSprites } from '../../art/sprite-names.ts';
import { GROUNDS, Ground } from '../../content/ground.ts';
import type { PocketKind, PropKind } from '../../content/props.ts';
import type { Point } from '../../core/grid.ts';
import { ahead, centreOf, STILL, scaled, type Vector } from '../../core/vector.ts';
import type { GameEvent } from '../../rules/events.ts';
import { Depth } from '../views/depths.ts';
import { enemySprite } from '../views/enemy-view.ts';
import type { Bursts, Particles } from './particles.ts';

/** Bits that fly out: their sprite, how many, and how far in tiles. */
type Spray = readonly [show: string, count: number, reach: number];

const PROP_SPRAYS: Readonly<Record<PropKind, readonly Spray[]>> = {
  pillar: [['fx/debris', 5, 1]],
  keg: [['fx/dust', 4, 0.7]],
  barrel: [
    ['fx/stave', 7, 1.4],
    ['fx/drop', 8, 1.7],
  ],
  urn: [['fx/shard', 9, 1.3]],
  sack: [['fx/grain', 12, 1.1]],
};

const POCKET_SPRAYS: Readonly<Record<PocketKind, Spray>> = {
  water: ['fx/drop', 14, 2.4],
  lava: ['fx/cinder', 12, 2],
  gas: ['fx/steam', 6, 1.6],
};

const FALL_SECONDS = 0.55;
/** How long a fallen pillar's drums lie there. They do nothing, so they go. */
const DRUM_SECONDS = 1.6;

function spray(particles: Particles, at: Point, [show, count, reach]: Spray, drift: Vector = STILL): void {
  particles.scatter({ show, at, drift, life: 0.6, hop: 11, fades: 0.3, style: { lift: 2 } }, { count, reach });
}

function steam(particles: Particles, at: Point): void {
  particles.scatter({ show: 'fx/steam', at, rise: 16, fades: 0.5, style: { alpha: 0.8 } }, { count: 3, reach: 0.5 });
}

/** What the ground, the props and the pockets throw up. */
export const GROUND_BURSTS: Bursts = {
  groundChanged(particles, event): void {
    const { from, to } = event;
    const isQuenched = GROUNDS[from].scorches
      ? to !== GROUNDS[from].fades?.to
      : from === Ground.Water && to === Ground.Plain;
    if (isQuenched || from === Ground.Ice) steam(particles, event);
    else if (to === Ground.Water) particles.add({ show: 'fx/splash', at: event, style: { depth: Depth.glows } });
    else if (to === Ground.Ice) particles.add({ show: 'fx/glint', at: event });
    else if (GROUNDS[to].scorches) spray(particles, event, ['fx/cinder', 1, 0.6]);
    else if (from === Ground.Growth) spray(particles, event, [biomeSprites(particles.biome).chaff, 4, 0.8]);
  },
  smashed(particles, event): void {
    for (const bits of PROP_SPRAYS[event.kind]) spray(particles, event, bits, scaled(event.direction, 0.6));
    particles.add({ show: 'fx/spark', at: event, style: { lift: 4 } });
  },
  breached: (particles, event) => spray(particles, centreOf(event), POCKET_SPRAYS[event.kind]),
  toppled(particles, event): void {
    const { direction, length } = event;
    const rotation = Math.atan2(direction.x, -direction.y);
    for (let along = 0.5; along < length; along += 0.75) {
      const at = ahead(event, direction, along);
      const style = { depth: Depth.glows, frame: 0, rotation: rotation + 0.7 * (Math.random() - 0.5) };
      particles.add({ show: 'fx/drum', at, style, life: DRUM_SECONDS, fades: 0.3, flashes: 0.05 });
      particles.scatter({ show: 'fx/dust', at, rise: 5 }, { count: 4, reach: 1.1 });
      spray(particles, at, ['fx/debris', 3, 1.3]);
    }
  },
  fell(particles, event): void {
    const show = event.kind ? enemySprite(event.kind, 'idle') : 'hero/hurt';
    const middle = centreOf(event);
    const drift = { x: middle.x - event.x, y: middle.y + 0.25 - event.y };
    const style = { depth: Depth.glows, frame: 0 };
    particles.add({ show, at: event, style, drift, life: FALL_SECONDS, fades: 0.3, tumbles: true });
    particles.add({ show: 'fx/glint', at: ahead(event, drift, 1) }, FALL_SECONDS);
  },
};

/** Whoever falls into a chasm is hit and killed in the same step, but only the fall should show. */
export function isLostInFall(event: GameEvent, events: readonly GameEvent[]): boolean {
  if (event.type !== 'hit' && event.type !== 'killed') return false;
  return events.some((other) => other.type === 'fell' && other.id === event.id);
}
