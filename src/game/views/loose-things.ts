import type { Light } from '../../art/biome-looks.ts';
import { HAZARDS, type HazardKind, type ShotKind } from '../../content/missiles.ts';
import { ahead, fan } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../../rules/clock.ts';
import type { Hazard, Pickup, Shot } from '../../rules/entities.ts';
import { Sight } from '../../rules/state.ts';
import { toPixel } from '../viewport.ts';
import { Colour } from './colours.ts';
import { Depth } from './depths.ts';
import { paintShadow } from './figure-marks.ts';
import type { Frame } from './frame.ts';
import { HAND_HEIGHT } from './hero-view.ts';

/** Round shots have frames of their own; `points` ones are turned to face their way. */
const SHOTS: Readonly<Record<ShotKind, { glow?: number; points?: true }>> = {
  stone: { glow: Colour.rose },
  spore: { glow: Colour.plum },
  bomb: { glow: Colour.ember },
  bolt: { glow: Colour.water, points: true },
  feather: { glow: Colour.plum, points: true },
  ember: { glow: Colour.ember, points: true },
  rock: {},
  keg: { glow: Colour.ember },
  shard: { points: true },
  wave: { glow: Colour.gold, points: true },
  disc: {},
};

const HAZARD_LIGHTS: Readonly<Record<HazardKind, Light>> = {
  spores: [1.8, 0.9, 1.7],
  fire: [2.2, 1.4, 0.7],
  gas: [1, 1.4, 0.8],
  cinders: [0.9, 1.5, 2],
};

/** Gas must not hide who stands in it. */
const GAS_ALPHA = 0.6;
const HAZARD_FADE_STEPS = 15;
/** A dropped pickup bounces for this many steps. */
const BOUNCE_STEPS = 36;

function paintShot({ stage, placeOf }: Frame, shot: Shot): void {
  const at = placeOf(shot);
  const { glow, points } = SHOTS[shot.kind];
  const lift = HAND_HEIGHT + toPixel(shot.height);
  const rotation = points ? Math.atan2(shot.velocity.y, shot.velocity.x) : 0;
  stage.painter.paint(`shot/${shot.kind}`, at, {
    depth: Depth.effects,
    age: shot.age / STEPS_PER_SECOND,
    lift,
    rotation,
  });
  stage.painter.paint('fx/shadow', at, { depth: Depth.shadows, alpha: 0.35, scale: 0.5 });
  if (glow) stage.painter.glow(at, { colour: glow, radius: 0.9, alpha: 0.6, lift });
}

/** One tile's worth of art in the middle, and a ring of more where the hazard is wider. */
function paintHazard({ stage }: Frame, { id, kind, shape, age, duration }: Hazard): void {
  const fade = Math.min(1, (2 * (age + 1)) / HAZARD_FADE_STEPS, (duration - age) / HAZARD_FADE_STEPS);
  const density = HAZARDS[kind].explodes ? GAS_ALPHA : 1;
  const ring = shape.radius - 0.45;
  const count = ring > 0.25 ? Math.ceil(ring * 8) : 0;
  const spots = [shape, ...fan({ x: 1, y: 0 }, count, 360 / count).map((way) => ahead(shape, way, ring))];
  for (const [index, at] of spots.entries()) {
    const alpha = (density * fade * stage.light.seenAt(at)) / Sight.Visible;
    stage.painter.paint(`hazard/${kind}`, at, { depth: Depth.hazards, age: stage.time + (id + index) * 0.37, alpha });
  }
  stage.light.shine({
    x: shape.x,
    y: shape.y,
    light: HAZARD_LIGHTS[kind],
    reach: shape.radius + 1.8,
    strength: 0.7 * fade,
  });
}

function paintPickup({ stage, placeOf }: Frame, pickup: Pickup): void {
  const at = placeOf(pickup);
  const alpha = stage.light.seenAt(at) / Sight.Visible;
  const left = Math.max(0, 1 - pickup.age / BOUNCE_STEPS);
  const lift = 2 + 14 * left * Math.abs(Math.sin(2 * Math.PI * left * left));
  stage.painter.paint(`pickup/${pickup.kind}`, at, {
    depth: Depth.actors + at.y,
    age: stage.time + pickup.id / 7,
    lift,
    alpha,
  });
  paintShadow(stage.painter, at, { alpha: 0.6 * alpha });
}

/** Shots, hazards and pickups. */
export function paintLooseThings(frame: Frame): void {
  for (const hazard of frame.run.hazards) paintHazard(frame, hazard);
  for (const pickup of frame.room.pickups) paintPickup(frame, pickup);
  for (const shot of frame.run.shots) paintShot(frame, shot);
}
