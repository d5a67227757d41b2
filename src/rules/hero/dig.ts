import { ahead, centreOf, STILL, type Vector } from '../../core/vector.ts';
import { enemiesIn } from '../combat/areas.ts';
import { stun } from '../enemies/modes.ts';
import { breakWall } from '../room/walls.ts';
import { circle } from '../shapes.ts';
import { shift } from '../space/movement.ts';
import { fits, isDiggable } from '../space/terrain.ts';
import { emit, type World } from '../world.ts';

export const TILES_PER_DIG = 4;
/** In tiles a step. */
const SPEED = 0.125;
/** How far ahead of the hero's middle the rock gives way. */
const BITE = 0.8;
/** The dig ends when no rock has given way for this long: a little over a tile's travel, or two to start with. */
const PATIENCE = 11;
/** From the last bite to standing clear of the wall. */
const SURFACING_STEPS = 18;
/** Bursting out of a wall startles those nearby. */
const AMBUSH = { radius: 2.6, steps: 60 };

/** Tunnels run along the grid: the way nearest to `heading` that has rock within two tiles. */
function wayIntoRock({ room, hero }: World, heading: Vector): Vector | undefined {
  const across = { x: Math.sign(heading.x), y: 0 };
  const down = { x: 0, y: Math.sign(heading.y) };
  const ways = (Math.abs(heading.x) > Math.abs(heading.y) ? [across, down] : [down, across]).filter(
    (way) => way.x * heading.x + way.y * heading.y > 0.35,
  );
  return (
    ways.find((way) => isDiggable(room, ahead(hero, way, 1))) ??
    ways.find((way) => fits(room, ahead(hero, way, 1), 0) && isDiggable(room, ahead(hero, way, 2)))
  );
}

/** Digs along the first of the headings that meets rock. */
export function startDig(world: World, headings: readonly Vector[]): void {
  const { hero } = world;
  const way = headings.map((heading) => wayIntoRock(world, heading)).find(Boolean);
  if (!way || hero.charges < 1) {
    emit(world, hero, { type: 'refused', why: way ? 'noCharge' : 'nothingToDig' });
    return;
  }
  hero.charges--;
  hero.facing = way;
  hero.pose = 'dig';
  hero.busy = 2 * PATIENCE;
  hero.digsLeft = TILES_PER_DIG;
  hero.push = { ...STILL };
  emit(world, hero, { type: 'burrowed' });
}

export function tunnel(world: World): void {
  const { room, hero } = world;
  const bite = ahead(hero, hero.facing, BITE);
  if (hero.digsLeft > 0 && isDiggable(room, bite)) {
    breakWall(world, bite);
    const through = fits(room, ahead(bite, hero.facing, 1), 0);
    hero.digsLeft = through ? 0 : hero.digsLeft - 1;
    hero.busy = through ? SURFACING_STEPS : PATIENCE;
    world.moments.push({ trigger: 'dig', at: hero });
  }
  const centre = centreOf(hero);
  const pace = (axis: 'x' | 'y'): number =>
    hero.facing[axis] * SPEED || Math.max(-SPEED, Math.min(centre[axis] - hero[axis], SPEED));
  shift(room, hero, { x: pace('x'), y: pace('y') });
  if (hero.busy > 1) return;
  for (const enemy of enemiesIn(world, circle(hero, AMBUSH.radius))) stun(world, enemy, AMBUSH.steps);
  world.moments.push({ trigger: 'surface', at: hero });
}
