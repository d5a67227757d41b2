import type { RewardKind } from '../content/rewards.ts';
import { ROOM_KINDS, type RoomKind } from '../content/room-kinds.ts';
import type { Size } from '../core/grid.ts';
import { createRandom, forkRandom } from '../core/random.ts';
import { ALL_SIDES } from '../core/sides.ts';
import { CARVERS, type Carver, carve } from './carve.ts';
import { Footing } from './ground/footing.ts';
import { ROOM_STYLES, type Room, type RoomStyle } from './layout.ts';
import { type CheckedOptions, COMMON_KEYS, type CommonOptions, checkOptions, LIMITS } from './options.ts';
import { drawCharacter } from './params/character.ts';
import { checkChoice, checkKeys, checkNumber } from './params/checks.ts';
import { Claims } from './population/carved-room.ts';
import { populate } from './population/populate.ts';
import type { Rock } from './rock.ts';
import { Scratch } from './scratch.ts';

export interface RoomOptions extends CommonOptions {
  /** By default `tunnels`, or `geomorph` if there is a `fill`. */
  style?: RoomStyle;
  /** From 9 to 512. */
  width?: number;
  height?: number;
  /** The sides that have a door, added up: N=1, W=2, E=4, S=8. */
  mask?: number;
}

export const DEFAULT_ROOM = { style: 'tunnels', width: 41, height: 25, mask: ALL_SIDES } as const;

/** The plan of a room that is on no floor. */
export const LONE_ROOM = { kind: 'fight', label: '', reward: null, isFirstFight: false } as const;

const KEYS = [...COMMON_KEYS, ...Object.keys(DEFAULT_ROOM)];

/** One room with its enemies and chests. Throws an `InputError` that names any option that cannot be used. */
export function generateRoom(options: RoomOptions): Room {
  checkKeys('options', options, KEYS);
  const plan = {
    carver:
      CARVERS[checkChoice('style', options.style ?? (options.fill ? 'geomorph' : DEFAULT_ROOM.style), ROOM_STYLES)],
    width: checkNumber('width', options.width ?? DEFAULT_ROOM.width, LIMITS.side),
    height: checkNumber('height', options.height ?? DEFAULT_ROOM.height, LIMITS.side),
    mask: checkNumber('mask', options.mask ?? DEFAULT_ROOM.mask, LIMITS.mask),
    ...LONE_ROOM,
  };
  return buildRoom(plan, checkOptions(options), new Scratch(plan));
}

/** What is settled about a room before it is carved. */
interface RoomPlan extends Size {
  kind: RoomKind;
  carver: Carver;
  mask: number;
  /** Tells this room's random streams from those of the seed's other rooms. */
  label: string;
  reward: RewardKind | null;
  isFirstFight: boolean;
}

type RoomFacts = Pick<Room, 'seed' | 'biome' | 'style' | 'kind' | 'mask' | 'reward' | 'attempts'>;

/** A carved room with nothing in it yet. */
export function emptyRoom(rock: Rock, { seed, biome, style, kind, mask, reward, attempts }: RoomFacts): Room {
  const { width, height, tiles, diggers, ground, doors } = rock;
  return {
    seed,
    biome,
    style,
    kind,
    mask,
    width,
    height,
    tiles,
    diggers,
    ground,
    raids: [],
    reward,
    props: [],
    pockets: [],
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
}

/** Carves, checks and populates a room, from options that are known to be good. */
export function buildRoom(
  plan: RoomPlan,
  { seed, depth, biome, params, fill, record }: CheckedOptions,
  scratch: Scratch,
): Room {
  const { kind, carver, mask, reward, isFirstFight } = plan;
  const random = createRandom(seed, plan.label);
  const streams = {
    ground: forkRandom(random),
    enemies: forkRandom(random),
    chests: forkRandom(random),
    props: forkRandom(random),
  };
  const character = drawCharacter(params, plan, random);
  if (ROOM_KINDS[kind].roomy && character.chambers > 0) character.chambers = 1;
  const { rock, survey, attempts } = carve(carver, plan, {
    mask,
    params: character,
    fill,
    random,
    scratch,
    record,
    turns: 0,
  });
  const room = emptyRoom(rock, { seed, biome, style: carver.style, kind, mask, reward, attempts });
  const footing = new Footing(room, scratch);
  const claims = new Claims(room, scratch);
  populate({
    room,
    depth,
    params,
    survey,
    claims,
    footing,
    scratch,
    record,
    streams,
    isFirstFight,
    chambers: [],
    vacant: null,
  });
  return room;
}
