import type { GroundRule } from '../../content/ground.ts';
import { Ground } from '../../content/ground.ts';
import { HAZARDS } from '../../content/missiles.ts';
import { PROPS } from '../../content/props.ts';
import { centreOf, towards } from '../../core/vector.ts';
import type { Prop } from '../../generator/layout.ts';
import { reaches } from '../combat/areas.ts';
import { markImpact } from '../combat/impacts.ts';
import { fromTower } from '../combat/sources.ts';
import type { Shape } from '../shapes.ts';
import { circle } from '../shapes.ts';
import { groundAt, indexAt, isClear, tilesIn } from '../space/terrain.ts';
import type { Disturbance, World } from '../world.ts';
import { keepOnly } from '../world.ts';
import { setGround, turnGround } from './ground.ts';
import { smash } from './props.ts';

/** A force reaches a tile or a prop that it comes this near to the middle of. */
const MARGIN = 0.45;

function propsIn(world: World, shape: Shape): Prop[] {
  return world.room.props.filter((prop) => reaches(world, shape, { x: prop.x + 0.5, y: prop.y + 0.5, radius: MARGIN }));
}

/** The tile under a shape's own point is always among them. */
function reachedTiles({ room }: World, shape: Shape, matters: (ground: GroundRule) => unknown): number[] {
  return [shape, ...tilesIn(room, shape, MARGIN)]
    .filter((tile) => matters(groundAt(room, tile)) && isClear(room, shape, centreOf(tile)))
    .map((tile) => indexAt(room, tile));
}

function strike(world: World, shape: Shape): void {
  for (const prop of propsIn(world, shape)) {
    smash(world, prop, shape.type === 'lane' ? shape.direction : towards(shape, centreOf(prop)));
  }
  for (const tile of new Set(reachedTiles(world, shape, ({ hides }) => hides))) setGround(world, tile, Ground.Plain);
}

function heat(world: World, shape: Shape): void {
  const { run } = world;
  for (const tile of reachedTiles(world, shape, ({ heated }) => heated)) turnGround(world, tile, 'heated');
  for (const prop of propsIn(world, shape)) if (PROPS[prop.kind].explodes) smash(world, prop, null);
  keepOnly(run.hazards, (cloud) => {
    const { explodes } = HAZARDS[cloud.kind];
    if (!explodes || !reaches(world, shape, cloud.shape)) return true;
    markImpact(world, circle(cloud.shape, explodes.radius), {
      fuse: explodes.fuse,
      source: fromTower(run, explodes.cause),
      breaks: true,
    });
    return false;
  });
}

const FORCES: Readonly<Record<Disturbance['force'], (world: World, shape: Shape) => void>> = {
  blow: strike,
  heat,
  blast(world, shape): void {
    heat(world, shape);
    strike(world, shape);
  },
  frost(world, shape): void {
    for (const tile of reachedTiles(world, shape, ({ chilled }) => chilled)) turnGround(world, tile, 'chilled');
  },
};

/** Lets ground, props and gas answer the forces noted so far. */
export function answerDisturbances(world: World): void {
  for (const { force, shape } of world.disturbances.splice(0)) FORCES[force](world, shape);
}
