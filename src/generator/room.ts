import type { CreatureKind } from '../content/creatures.ts';
import type { RewardKind } from '../content/rewards.ts';
import { ROOM_KINDS, type RoomKind } from '../content/room-kinds.ts';
import type { Size } from '../core/grid.ts';
import { InputError, quote } from '../core/input-error.ts';
import { createRandom, forkRandom } from '../core/random.ts';
import { ALL_SIDES } from '../core/sides.ts';
import { CARVERS, type Carver, carve } from './carve.ts';
import { Footing } from './ground/footing.ts';
import { type AnyRoom, maskOf, ROOM_STYLES, type Room, type RoomStyle } from './layout.ts';
import { type CheckedOptions, COMMON_KEYS, type CommonOptions, checkOptions, LIMITS } from './options.ts';
import { drawCharacter } from './params/character.ts';
import { checkChoice, checkKeys, checkNumber } from './params/checks.ts';
import { Claims } from './population/carved-room.ts';
import { populate } from './population/populate.ts';
import type { Rock } from './rock.ts';
import { Scratch } from './scratch.ts';
import { complete } from './sketches/complete.ts';
import { sidesForDoors } from './sketches/doors.ts';
import { drawPieces, NO_PIECES, type PieceDraw, piecesFor } from './sketches/placing.ts';
import { checkSketch } from './sketches/sketch.ts';
import type { Sketch } from './sketches/stencil.ts';

export interface RoomOptions<Kind extends string = CreatureKind> extends CommonOptions<Kind> {
  /** By default `tunnels`, or `geomorph` if there is a `fill`. */
  style?: RoomStyle;
  /** From 9 to 512. */
  width?: number;
  height?: number;
  /** The sides that have a door, added up: N=1, W=2, E=4, S=8. */
  mask?: number;
  /** Rows of text that give the size, and fix whatever is not `?`. If they draw a door, `mask` is not used. */
  sketch?: readonly string[];
  /** Walls, floor and doors alone, with whatever a sketch or a piece draws. */
  bare?: boolean;
}

export const DEFAULT_ROOM = { style: 'tunnels', width: 41, height: 25, mask: ALL_SIDES } as const;

/** The plan of a room that is on no floor. */
export const LONE_ROOM = { kind: 'fight', label: '', reward: null, isFirstFight: false } as const;

const KEYS = [...COMMON_KEYS, ...Object.keys(DEFAULT_ROOM), 'sketch', 'bare'];

function checkSide(key: keyof Size, asked: unknown, sketch: Sketch | undefined): number {
  const drawn = sketch?.stencil[key];
  if (drawn === undefined || asked === undefined || asked === drawn)
    return checkNumber(key, asked ?? drawn ?? DEFAULT_ROOM[key], LIMITS.side);
  throw new InputError(key, `must be left out or be the sketch's, which is ${drawn}, not ${quote(asked)}`);
}

function checkMask(asked: unknown, sketch: Sketch | undefined): number {
  const mask = checkNumber('mask', asked ?? DEFAULT_ROOM.mask, LIMITS.mask);
  if (!sketch) return mask;
  return sketch.doors.length > 0 ? maskOf(sketch.doors) : sidesForDoors(sketch, asked === undefined ? undefined : mask);
}

/** One room with its enemies and chests. Throws an `InputError` that names any option that cannot be used. */
export function generateRoom<Kind extends string = CreatureKind>(options: RoomOptions<Kind>): Room<Kind> {
  checkKeys('options', options, KEYS);
  const sketch = options.sketch === undefined ? undefined : checkSketch(options.sketch);
  const shape = {
    carver:
      CARVERS[checkChoice('style', options.style ?? (options.fill ? 'geomorph' : DEFAULT_ROOM.style), ROOM_STYLES)],
    width: checkSide('width', options.width, sketch),
    height: checkSide('height', options.height, sketch),
    mask: checkMask(options.mask, sketch),
  };
  return buildLoneRoom(shape, options, checkOptions(options), sketch);
}

/** A room that is on no floor. It keeps its size, and so draws only pieces that fit. */
export function buildLoneRoom<Kind extends string>(
  { carver, width, height, mask }: Pick<RoomPlan, 'carver' | 'width' | 'height' | 'mask'>,
  { bare = false }: Pick<RoomOptions, 'bare'>,
  checked: CheckedOptions,
  sketch?: Sketch,
): Room<Kind> {
  if (typeof bare !== 'boolean') throw new InputError('bare', `must be true or false, not ${quote(bare)}`);
  const { seed, params, pieces } = checked;
  const size = { width, height };
  const drawn =
    pieces.length > 0
      ? drawPieces(piecesFor(pieces, checked), size, params.corridorWidth, createRandom(seed, 'pieces'))
      : NO_PIECES;
  const plan = { carver, width, height, mask, sketch, drawn, bare, ...LONE_ROOM };
  return buildRoom(plan, checked, new Scratch(size)) as AnyRoom as Room<Kind>;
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
  drawn: PieceDraw;
  sketch?: Sketch;
  bare?: boolean;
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
    pieces: [],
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
  { seed, depth, biome, params, fill, spawns, record }: CheckedOptions,
  scratch: Scratch,
): Room {
  const { kind, carver, mask, reward, isFirstFight, drawn, sketch, bare } = plan;
  const random = createRandom(seed, plan.label);
  const streams = {
    ground: forkRandom(random),
    enemies: forkRandom(random),
    chests: forkRandom(random),
    props: forkRandom(random),
  };
  const character = drawCharacter(params, plan, random);
  if (ROOM_KINDS[kind].roomy && character.chambers > 0) character.chambers = 1;
  const carving = {
    mask,
    params: character,
    fill,
    random,
    scratch,
    record,
    turns: 0,
  };
  const isAuthored = sketch || drawn.pieces.length > 0 || (drawn.tiles.length > 0 && carver.style === 'geomorph');
  const { rock, survey, attempts, stencil } = isAuthored
    ? complete(carver, plan, { ...drawn, sketch }, carving)
    : carve(carver, plan, carving);
  const room = emptyRoom(rock, { seed, biome, style: carver.style, kind, mask, reward, attempts });
  if (stencil) room.pieces = stencil.pieces;
  else if (bare) return room;
  const footing = new Footing(room, scratch);
  const claims = new Claims(room, scratch);
  populate(
    {
      room,
      depth,
      params,
      spawns,
      survey,
      claims,
      footing,
      scratch,
      record,
      streams,
      isFirstFight,
      chambers: [],
      vacant: null,
    },
    { stencil, bare },
  );
  return room;
}
