import { createRandom, forkRandom } from '../core/random.ts';
import { carve, type Shape } from './carve.ts';
import type { Room } from './layout.ts';
import { drawCharacter } from './params/character.ts';
import { Claims } from './population/claims.ts';
import { populate } from './population/populate.ts';
import type { Setting } from './setting.ts';

export interface RoomPlan extends Shape {
  mask: number;
  /** Tells this room's random streams from those of the seed's other rooms. */
  label: string;
}

/** Carves, checks and populates a room, from options that are known to be good. */
export function buildRoom(plan: RoomPlan, { seed, depth, biome, params, record }: Setting): Room {
  const { style, kind, mask } = plan;
  const random = createRandom(seed, plan.label);
  const streams = { enemies: forkRandom(random), chests: forkRandom(random), props: forkRandom(random) };
  const character = drawCharacter(params, plan, random);
  // The hero should arrive in a chamber, and a start room is too small to leave that to chance.
  if (kind === 'start' && character.chambers > 0) character.chambers = 1;
  const { rock, survey, attempts } = carve(plan, { mask, params: character, random, record });
  const { width, height, tiles, diggers, doors } = rock;
  const room: Room = {
    seed,
    biome,
    style,
    kind,
    mask,
    width,
    height,
    tiles,
    diggers,
    doors,
    enemies: [],
    chests: [],
    traps: [],
    torches: [],
    ore: [],
    pedestals: [],
    landing: null,
    attempts,
  };
  populate({ room, depth, params, survey, claims: new Claims(room), record }, streams);
  return room;
}
