import { Tile } from '../../core/grid.ts';
import { centreOf, distance } from '../../core/vector.ts';
import { LIMITS } from '../../generator/options.ts';
import { openChestsIn } from '../room/chests.ts';
import { circle } from '../shapes.ts';
import { tileUnder } from '../space/terrain.ts';
import type { Run } from '../state.ts';
import { emit, type World } from '../world.ts';

const ARMS_LENGTH = 1.5;
const FLOOR_POINTS = 100;

function climb(world: World): void {
  const { run, hero } = world;
  run.score += FLOOR_POINTS;
  // The last floor that can be generated leads to itself.
  run.depth = Math.min(run.depth + 1, LIMITS.depth.max);
  run.phase = 'climbing';
  run.prompt = null;
  emit(world, hero, { type: 'climbed' });
}

function promptOf({ room, hero }: World): Run['prompt'] {
  if (tileUnder(room, hero) === Tile.Stairs && !room.sealed) return 'stairs';
  return room.offers.some((offer) => distance(centreOf(offer), hero) < ARMS_LENGTH) ? 'offer' : null;
}

/** Notes what could be used here. Walking onto the stairs climbs them, unless that would leave a prize behind. */
export function noticeSurroundings(world: World, walkedOn: boolean): void {
  const { run, room } = world;
  run.prompt = promptOf(world);
  if (run.prompt === 'stairs' && walkedOn && room.offers.length === 0) climb(world);
}

export function use(world: World): void {
  const { run, hero } = world;
  if (run.prompt === 'stairs') climb(world);
  else if (run.prompt === 'offer') run.phase = 'choosing';
  else openChestsIn(world, circle(hero, ARMS_LENGTH / 2));
}
