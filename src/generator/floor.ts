import { isBossFloor } from '../content/biomes.ts';
import { type CarverName, ROOM_KIND_NAMES, ROOM_KINDS, type RoomKind, type RoomPlace } from '../content/room-kinds.ts';
import type { Size } from '../core/grid.ts';
import { between, createRandom, type Random, shuffled } from '../core/random.ts';
import { type PlannedCell, planFloor } from './floor-plan.ts';
import type { Floor, FloorRoom } from './layout.ts';
import { type CheckedOptions, COMMON_KEYS, type CommonOptions, checkOptions } from './options.ts';
import { checkKeys } from './params/checks.ts';
import { buildRoom } from './room.ts';
import { Scratch } from './scratch.ts';
import { sideToTurnIn } from './tunnels/warren.ts';

export type FloorOptions = CommonOptions;

const FULL_SIZE_AT = 12;

function drawSize(kind: RoomKind, { params }: CheckedOptions, random: Random): Size {
  const { width, height, carver } = ROOM_KINDS[kind];
  const size = { width: between(random, ...width) | 1, height: between(random, ...height) | 1 };
  if (carver === 'hall') return size;
  const least = sideToTurnIn(params);
  return { width: Math.max(size.width, least + 4), height: Math.max(size.height, least) };
}

/** `count` cards in random order: those of the quota, and `rest` for the others. Unlike chance, that never leaves a floor all alike. */
function deal<Card>(random: Random, count: number, { quota, rest }: { quota: Card[]; rest: Card }): Card[] {
  const cards = Array.from({ length: count }, (_, n) => quota[n] ?? rest);
  return shuffled(random, cards);
}

function kindWhere(holds: (place: RoomPlace) => boolean): RoomKind {
  return ROOM_KIND_NAMES.find((kind) => holds(ROOM_KINDS[kind].place)) as RoomKind;
}

function chooseKinds(cells: readonly PlannedCell[], depth: number, random: Random): RoomKind[] {
  const count = cells.filter(({ role }) => role === 'way').length;
  const quota = ROOM_KIND_NAMES.flatMap((kind) => {
    const { place } = ROOM_KINDS[kind];
    return new Array<RoomKind>(place.at === 'way' && place.oneIn ? Math.floor(count / place.oneIn) : 0).fill(kind);
  });
  const ways = deal(random, count, { quota, rest: kindWhere((place) => place.at === 'way' && !place.oneIn) });
  return cells.map(({ role, holds }) => {
    if (role === 'way') return ways.pop() as RoomKind;
    if (role === 'exit') return kindWhere((place) => place.at === 'exit' && place.onBossFloor === isBossFloor(depth));
    return holds ?? kindWhere(({ at }) => at === role);
  });
}

function chooseCarvers(kinds: readonly RoomKind[], { params }: CheckedOptions, random: Random): CarverName[] {
  const count = kinds.filter((kind) => !ROOM_KINDS[kind].carver).length;
  const quota = new Array<CarverName>(Math.round(count * params.geomorphShare)).fill('geomorph');
  const dealt = deal(random, count, { quota, rest: 'tunnels' });
  return kinds.map((kind) => ROOM_KINDS[kind].carver ?? (dealt.pop() as CarverName));
}

/** A whole floor, from seed, depth and tuning alone. Throws an `InputError` that names any option that cannot be used. */
export function generateFloor(options: FloorOptions): Floor {
  checkKeys('options', options, COMMON_KEYS);
  const checked = checkOptions(options);
  const { seed, depth, biome, params, record } = checked;
  const random = createRandom(seed, `${depth}/plan`);
  const grown = Math.min((depth - 1) / (FULL_SIZE_AT - 1), 1);
  const cells = planFloor(params.rooms + Math.round(params.extraRooms * grown), random);
  const kinds = chooseKinds(cells, depth, random);
  const sizes = kinds.map((kind) => drawSize(kind, checked, random));
  const carvers = chooseCarvers(kinds, checked, random);
  const scratch = new Scratch({
    width: Math.max(...sizes.map(({ width }) => width)),
    height: Math.max(...sizes.map(({ height }) => height)),
  });

  const rooms = cells.map(({ x, y, mask }, index): FloorRoom => {
    record?.({ type: 'room', index });
    const { width, height } = sizes[index];
    const plan = { carver: carvers[index], width, height, mask, kind: kinds[index], label: `${depth}/${index}/` };
    return Object.assign(buildRoom(plan, checked, scratch), { cell: { x, y } });
  });
  return { seed, depth, biome, start: 0, exit: cells.findIndex(({ role }) => role === 'exit'), rooms };
}
