import type { Light } from '../../art/biome-looks.ts';
import { isBoss } from '../../content/creatures.ts';
import type { Point } from '../../core/grid.ts';
import { ahead, centreOf, distance, fan, scaled, towards } from '../../core/vector.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Shape } from '../../rules/shapes.ts';
import { toPixel } from '../viewport.ts';
import { Colour } from '../views/colours.ts';
import { Depth } from '../views/depths.ts';
import { enemySprite, heightOf } from '../views/enemy-view.ts';
import { HAND_HEIGHT, handOf } from '../views/hero-view.ts';
import { durationOf } from '../views/painter.ts';
import { goodsSprite } from '../views/props.ts';
import { eruption, hole } from './earth.ts';
import { GROUND_BURSTS } from './ground-bursts.ts';
import type { Bursts, EventOf, Particles } from './particles.ts';

const FIRELIGHT: Light = [2.2, 1.7, 0.9];
/** How far each of these sprites reaches from its anchor, in pixels. */
const REACH = { sweep: 26, thrust: 46, blast: 24 } as const;
/** The sweep's art covers about this many degrees. */
const SWEEP_DEGREES = 150;

function spark(particles: Particles, at: Point, tint?: number): void {
  particles.add({ show: 'fx/spark', at, style: { lift: HAND_HEIGHT, tint } });
}

function dust(particles: Particles, at: Point, count: number): void {
  particles.scatter(
    { show: 'fx/dust', at, rise: 3, style: { alpha: 0.7, depth: Depth.hazards } },
    { count, reach: 0.3 + count / 10 },
  );
}

function glints(particles: Particles, at: Point, count: number, tint?: number): void {
  particles.scatter({ show: 'fx/glint', at, rise: 10, style: { lift: 4, tint } }, { count, reach: 0.3 + count / 10 });
}

export function rubble(particles: Particles, at: Point, count: number): void {
  const style = { tint: particles.mood.debris };
  particles.scatter({ show: 'fx/debris', at, life: 0.55, hop: 12, fades: 0.3, style }, { count, reach: 1.6 });
  dust(particles, at, count);
}

/** Draws a blow over the very area that it hits. */
function swing(particles: Particles, shape: Shape | null, tint?: number): void {
  if (!shape) return;
  const direction = shape.type === 'circle' ? { x: 1, y: 0 } : shape.direction;
  if (shape.type === 'lane') {
    const style = {
      lift: HAND_HEIGHT,
      tint,
      rotation: Math.atan2(direction.y, direction.x),
      scale: toPixel(shape.length) / REACH.thrust,
    };
    particles.add({ show: 'fx/thrust', at: shape, style });
    return;
  }
  const degrees = shape.type === 'arc' ? shape.degrees : 360;
  const count = Math.ceil(degrees / SWEEP_DEGREES - 0.25);
  for (const way of fan(direction, count, degrees / count)) {
    const aim = Math.atan2(way.y, way.x);
    const mirrored = count === 1 && handOf(aim) < 0;
    const style = {
      lift: HAND_HEIGHT,
      tint,
      mirrored,
      rotation: mirrored ? aim + Math.PI : aim,
      scale: toPixel(shape.radius) / REACH.sweep,
    };
    particles.add({ show: 'fx/sweep', at: shape, style });
  }
}

function blast(particles: Particles, at: Point, radius: number, delay = 0): void {
  const style = { scale: toPixel(radius) / REACH.blast };
  particles.add({ show: 'fx/blast', at, style, lamp: { light: FIRELIGHT, reach: radius + 3 } }, delay);
}

function kill(particles: Particles, event: EventOf<'killed'>): void {
  const show = enemySprite(event.kind, 'die');
  const boss = isBoss(event.kind);
  const life = durationOf(show) + (boss ? 1.2 : 0.25);
  const drift = scaled(event.facing, boss ? 0 : -0.3);
  const style = { depth: Depth.actors + event.y, mirrored: event.facing.x < 0 };
  particles.add({ show, at: event, style, life, drift, fades: 0.15, flashes: 0.07 });
  particles.add({ show: 'fx/poof', at: ahead(event, drift, 1), style: { scale: boss ? 2 : 1 } }, life - 0.15);
  if (!boss) return;
  for (const [n, way] of fan({ x: 0, y: -1 }, 6, 137).entries())
    blast(particles, ahead({ x: event.x, y: event.y - 0.7 }, way, 0.9), 0.8, n * 0.2);
}

function lightning(particles: Particles, { to, ...from }: EventOf<'lightning'>): void {
  const way = towards(from, to);
  for (let along = 0; along < distance(from, to); along += 0.2) {
    const style = { lift: HAND_HEIGHT + 3 * Math.sin(along * 9) + 2 * Math.random(), tint: Colour.ice, frame: 2 };
    particles.add({ show: 'fx/glint', at: ahead(from, way, along), style, life: 0.18, fades: 0.5 });
  }
}

/** What each event throws up. */
const BURSTS: Bursts = {
  ...GROUND_BURSTS,
  attack: (particles, { shape }) => swing(particles, shape),
  strike: (particles, event) =>
    event.move === 'dash' ? dust(particles, event, 4) : swing(particles, event.shape, Colour.rose),
  dodge: (particles, event) => dust(particles, event, 5),
  burrowed: hole,
  erupted: (particles, event) => eruption(particles, event, event.radius),
  flushed(particles, event): void {
    hole(particles, event);
    rubble(particles, event, 8);
  },
  refused(particles, event): void {
    if (event.why !== 'hardGround' && event.why !== 'noCharge') return;
    const show = event.why === 'noCharge' ? 'fx/no-charge' : 'fx/too-hard';
    particles.add({ show, at: event, life: 0.7, rise: 4, fades: 0.3, style: { depth: Depth.marks, lift: 27 } });
    if (event.why === 'hardGround')
      particles.add({ show: 'fx/spark', at: event, style: { lift: -2, tint: Colour.ice } });
  },
  raidBegan: (particles, event) => rubble(particles, event, 12),
  cleared: (particles, event) => glints(particles, event, 14, Colour.gold),
  evade: (particles, event) => glints(particles, event, 4, Colour.ice),
  hurt(particles, event): void {
    spark(particles, event, Colour.rose);
    particles.add({ show: 'ui/heart-half', at: event, life: 0.6, rise: 12, fades: 0.4, style: { lift: 20 } });
  },
  shellBroken: (particles, event) => glints(particles, event, 10, Colour.ice),
  revived: (particles, event) => glints(particles, event, 16),
  woke: (particles, event) =>
    particles.add({
      show: 'fx/alert',
      at: event,
      life: 0.55,
      style: { depth: Depth.marks, lift: heightOf(event.kind) + 3 },
    }),
  hit(particles, event): void {
    const { damage, direction, critical } = event;
    if (critical) glints(particles, event, 6);
    const style = {
      depth: Depth.numbers,
      // Above the health bar, and clear of a boss's face.
      lift: heightOf(event.kind) + 9,
      tint: critical ? Colour.gold : undefined,
    };
    particles.add({
      show: Math.max(1, damage),
      at: event,
      style,
      life: 0.65,
      rise: 12,
      drift: scaled(direction, 0.5),
      fades: 0.25,
    });
    particles.add({
      show: 'fx/spark',
      at: event,
      style: { lift: HAND_HEIGHT },
      lamp: { light: FIRELIGHT, reach: 2.5 },
    });
  },
  blocked(particles, event): void {
    spark(particles, event, Colour.ice);
    glints(particles, event, 4, Colour.ice);
  },
  stunned: (particles, event) => rubble(particles, event, 4),
  phaseBegan: (particles, event) => dust(particles, event, 20),
  killed: kill,
  poof: (particles, at) => particles.add({ show: 'fx/poof', at }),
  bounced: (particles, event) => spark(particles, event),
  shotEnded: (particles, event) => dust(particles, event, 2),
  blast(particles, event): void {
    const { look, radius } = event;
    if (look === 'fire') blast(particles, event, radius);
    if (look === 'spores')
      particles.add({ show: 'fx/spores', at: event, style: { scale: toPixel(radius) / REACH.blast } });
    else rubble(particles, event, look === 'fire' ? 4 : 9);
  },
  lightning,
  dug(particles, event): void {
    rubble(particles, centreOf(event), 7);
    if (event.ore) glints(particles, centreOf(event), 8);
  },
  chestOpened(particles, event): void {
    glints(particles, centreOf(event), 9);
    particles.add({
      show: 'fx/spark',
      at: centreOf(event),
      life: 0.5,
      fades: 0.6,
      lamp: { light: FIRELIGHT, reach: 4 },
    });
  },
  pickedUp: (particles, event) => glints(particles, event, event.kind === 'coin' ? 1 : 6),
  took(particles, event): void {
    particles.add({
      show: goodsSprite(event.goods),
      at: event,
      life: 1,
      rise: 16,
      fades: 0.3,
      flashes: 0.1,
      style: { lift: 16 },
    });
    glints(particles, event, 12);
  },
};

export function burst(particles: Particles, event: GameEvent): void {
  const show = BURSTS[event.type] as ((particles: Particles, event: GameEvent) => void) | undefined;
  show?.(particles, event);
}
