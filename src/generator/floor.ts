import { isBossFloor } from '../content/biomes.ts';
import type { Size } from '../core/grid.ts';
import { between, createRandom, type Random, shuffled } from '../core/random.ts';
import { buildRoom } from './build-room.ts';
import { type PlannedCell, planFloor } from './floor-plan.ts';
import { type Floor, type FloorRoom, isHall, type RoomKind, type RoomStyle } from './layout.ts';
import { checkKeys } from './params/checks.ts';
import { COMMON_KEYS, type CommonOptions, checkSetting, type Setting } from './setting.ts';

export type FloorOptions = CommonOptions;

const FULL_SIZE_AT = 12;
/** One in this many of the rooms along the way is a small connector. */
const CONNECTOR_EVERY = 3;

/** The least and greatest width, then height, of each kind of room. Sides are odd, so that a hall has a centre. */
const SIZES: Readonly<Record<RoomKind, readonly [number, number, number, number]>> = {
  start: [19, 25, 15, 17],
  connector: [15, 21, 11, 15],
  fight: [27, 41, 17, 25],
  stairs: [27, 33, 19, 21],
  treasure: [15, 17, 13, 13],
  shop: [17, 19, 13, 13],
  boss: [25, 27, 17, 21],
};

function drawSize(kind: RoomKind, { params }: Setting, random: Random): Size {
  const [narrowest, widest, shortest, tallest] = SIZES[kind];
  const size = { width: between(random, narrowest, widest) | 1, height: between(random, shortest, tallest) | 1 };
  if (isHall(kind)) return size;
  // Broad tunnels need more room to turn in.
  const least = 4 * params.corridorWidth + 3;
  return { width: Math.max(size.width, least + 4), height: Math.max(size.height, least) };
}

/** `count` answers in random order, of which `yes` are true. A quota, unlike chance, never leaves a floor all alike. */
function deal(random: Random, count: number, yes: number): boolean[] {
  const answers = Array.from({ length: count }, (_, n) => n < yes);
  return shuffled(random, answers);
}

function chooseKinds(cells: readonly PlannedCell[], depth: number, random: Random): RoomKind[] {
  const ways = cells.filter(({ role }) => role === 'way').length;
  const connectors = deal(random, ways, Math.floor(ways / CONNECTOR_EVERY));
  return cells.map(({ role }) => {
    if (role === 'exit') return isBossFloor(depth) ? 'boss' : 'stairs';
    if (role === 'way') return connectors.pop() ? 'connector' : 'fight';
    return role;
  });
}

function chooseStyles(kinds: readonly RoomKind[], { params }: Setting, random: Random): RoomStyle[] {
  const ordinary = kinds.filter((kind) => !isHall(kind)).length;
  const geomorphs = deal(random, ordinary, Math.round(ordinary * params.geomorphShare));
  return kinds.map((kind) => (isHall(kind) || geomorphs.pop() ? 'geomorph' : 'tunnels'));
}

/** A whole floor, from seed, depth and tuning alone. Throws an `InputError` that names any option that cannot be used. */
export function generateFloor(options: FloorOptions): Floor {
  checkKeys('options', options, COMMON_KEYS);
  const setting = checkSetting(options);
  const { seed, depth, biome, params, record } = setting;
  const random = createRandom(seed, `${depth}/plan`);
  const grown = Math.min((depth - 1) / (FULL_SIZE_AT - 1), 1);
  const cells = planFloor(params.rooms + Math.round(params.extraRooms * grown), random);
  const kinds = chooseKinds(cells, depth, random);
  const sizes = kinds.map((kind) => drawSize(kind, setting, random));
  const styles = chooseStyles(kinds, setting, random);

  const rooms = cells.map(({ x, y, mask }, index): FloorRoom => {
    record?.({ type: 'room', index });
    const { width, height } = sizes[index];
    const plan = { style: styles[index], width, height, mask, kind: kinds[index], label: `${depth}/${index}/` };
    return Object.assign(buildRoom(plan, setting), { cell: { x, y } });
  });
  return { seed, depth, biome, start: 0, exit: cells.findIndex(({ role }) => role === 'exit'), rooms };
}
