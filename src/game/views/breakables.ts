import type { Light } from '../../art/biome-looks.ts';
import { pocketSprite, propSprite } from '../../art/sprite-names.ts';
import type { PocketKind } from '../../content/props.ts';
import { ahead, centreOf } from '../../core/vector.ts';
import type { Lane } from '../../rules/shapes.ts';
import { Sight } from '../../rules/state.ts';
import { toPixel } from '../viewport.ts';
import { Colour } from './colours.ts';
import { Depth } from './depths.ts';
import { paintShadow } from './figure-marks.ts';
import type { Frame } from './frame.ts';
import type { Stage } from './stage.ts';

/** A pocket colours the floor on every side of it. */
const POCKET_GLOWS: Readonly<Record<PocketKind, { colour: number; light: Light }>> = {
  water: { colour: Colour.water, light: [0.8, 1.4, 2] },
  lava: { colour: Colour.ember, light: [2.2, 1.2, 0.6] },
  gas: { colour: Colour.moss, light: [1.1, 1.8, 0.7] },
};

const DRUMS = 5;
/** From a pillar's foot to the middle of its capital, in pixels. */
const PILLAR_HEIGHT = 19;

/** It leans slowly and then drops, and its drums draw apart until they fill the lane that it will hit. */
function paintFallingPillar({ painter }: Stage, lane: Lane, progress: number): void {
  const angle = (Math.PI / 2) * (0.25 * progress + 0.75 * progress ** 3);
  const reach = (lane.length - 0.5) * Math.sin(angle) * (0.4 + 0.6 * progress);
  const height = PILLAR_HEIGHT * Math.cos(angle) * (1 + progress);
  const rotation = Math.atan2(toPixel(reach * lane.direction.x), height - toPixel(reach * lane.direction.y));
  for (let drum = 0; drum < DRUMS; drum++) {
    const share = drum / (DRUMS - 1);
    const at = ahead(lane, lane.direction, reach * share);
    const depth = Depth.actors + Math.max(lane.y, at.y) + share / 100;
    painter.paint('fx/drum', at, { depth, frame: share === 1 ? 1 : 0, lift: height * share, rotation });
    paintShadow(painter, at, { alpha: progress });
  }
}

/** The props that a blow ends, and the pockets in the walls. They are part of the fight, so they lie over the light. */
export function paintBreakables({ stage, run, room }: Frame): void {
  const { painter, light, time } = stage;
  for (const prop of room.props) {
    const at = centreOf(prop);
    const seen = light.seenAt(at);
    if (seen === Sight.Unseen) continue;
    const depth = (seen > Sight.Remembered ? Depth.actors : Depth.props) + at.y;
    painter.paint(propSprite(prop.kind), at, { depth, alpha: Math.min(1, seen) });
    paintShadow(painter, { x: at.x, y: at.y + 0.25 });
  }
  for (const pocket of room.pockets) {
    const at = centreOf(pocket);
    const seen = light.seenAt(at);
    if (seen === Sight.Unseen) continue;
    const glow = POCKET_GLOWS[pocket.kind];
    const age = time + 0.37 * (pocket.x + pocket.y);
    painter.paint(pocketSprite(pocket.kind), at, { depth: Depth.glows + 1, age, alpha: Math.min(1, 0.6 * seen) });
    painter.glow(at, { colour: glow.colour, radius: 1.4, alpha: seen * (0.22 + 0.06 * Math.sin(3 * age)) });
    light.shine({ ...at, light: glow.light, reach: 2.2, strength: 0.8 });
  }
  for (const { shape, impact, age, duration } of run.telegraphs)
    if (impact?.topples && shape.type === 'lane') paintFallingPillar(stage, shape, age / duration);
}
