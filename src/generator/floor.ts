import { isBossFloor } from '../content/biomes.ts';
import type { CreatureKind } from '../content/creatures.ts';
import type { RewardKind } from '../content/rewards.ts';
import { type CarverName, ROOM_KIND_NAMES, ROOM_KINDS, type RoomKind, type RoomPlace } from '../content/room-kinds.ts';
import type { Size } from '../core/grid.ts';
import { between, createRandom, forkRandom, type Random, roundByChance, shuffled } from '../core/random.ts';
import { sidesOf } from '../core/sides.ts';
// biome-ignore lint/style/noRestrictedImports: in every build, this module is plain data.
import { shippedPieces } from '../disk/shipped-pieces.ts';
import { CARVERS } from './carve.ts';
import { type PlannedCell, planFloor } from './floor-plan.ts';
import type { Floor, FloorRoom } from './layout.ts';
import { type CheckedOptions, COMMON_KEYS, type CommonOptions, checkOptions } from './options.ts';
import { checkKeys } from './params/checks.ts';
import { buildRoom } from './room.ts';
import { Scratch } from './scratch.ts';
import { drawPieces, NO_PIECES, piecesFor, sizeToHold } from './sketches/placing.ts';
import { sideToTurnIn } from './tunnels/warren.ts';

export type FloorOptions<Kind extends string = CreatureKind> = CommonOptions<Kind>;

const FULL_SIZE_AT = 12;
/** The share of rewards that are gems. Hearts and coins halve the rest. */
const GEM_SHARE = 0.4;

function drawSize(kind: RoomKind, { params }: CheckedOptions, random: Random): Size {
  const { width, height, carver } = ROOM_KINDS[kind];
  const size = { width: between(random, ...width) | 1, height: between(random, ...height) | 1 };
  if (carver === 'hall') return size;
  const least = sideToTurnIn(params);
  return { width: Math.max(size.width, least + 4), height: Math.max(size.height, least) };
}

/** A mosaic is more open than a warren, so it gets less space. Even sides keep its paths two tiles wide. */
function mosaicSize({ width, height }: Size): Size {
  return { width: width - 1, height: height - 1 };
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

function isBesideStart([start]: readonly PlannedCell[], { x, y }: PlannedCell): boolean {
  return sidesOf(start.mask).some(({ dx, dy }) => start.x + dx === x && start.y + dy === y);
}

/** At least one is a gem. */
function dealRewards(count: number, random: Random): RewardKind[] {
  const gems = Math.max(1, roundByChance(random, count * GEM_SHARE));
  const hearts = roundByChance(random, Math.max(count - gems, 0) / 2);
  const quota = [...new Array<RewardKind>(gems).fill('gem'), ...new Array<RewardKind>(hearts).fill('hearts')];
  return deal(random, count, { quota, rest: 'coins' });
}

/** A whole floor, from seed, depth and tuning alone. Throws an `InputError` that names any option that cannot be used. */
export function generateFloor<Kind extends string = CreatureKind>(options: FloorOptions<Kind>): Floor<Kind> {
  checkKeys('options', options, COMMON_KEYS);
  const checked = checkOptions(options);
  const { seed, depth, biome, params, record } = checked;
  const random = createRandom(seed, `${depth}/plan`);
  const grown = Math.min((depth - 1) / (FULL_SIZE_AT - 1), 1);
  const cells = planFloor(params.rooms + Math.ceil(params.extraRooms * grown), random);
  const kinds = chooseKinds(cells, depth, random);
  const usualSizes = kinds.map((kind) => drawSize(kind, checked, random));
  const carvers = chooseCarvers(kinds, checked, random);
  const pays = kinds.map((kind) => ROOM_KINDS[kind].pays === true);
  const areFirstFights = cells.map((cell, index) => depth === 1 && pays[index] && isBesideStart(cells, cell));
  const rewards = dealRewards(pays.filter((paid, index) => paid && !areFirstFights[index]).length, random);
  const shipped = shippedPieces().filter(({ name }) => !checked.pieces.some((own) => own.name === name));
  const met = piecesFor([...shipped, ...checked.pieces], checked);
  const forPieces = forkRandom(random);
  const draws = usualSizes.map((size, index) =>
    pays[index] && !areFirstFights[index] ? drawPieces(met, size, null, forPieces) : NO_PIECES,
  );
  const sizes = usualSizes.map((size, index) =>
    sizeToHold(draws[index], carvers[index] === 'geomorph' ? mosaicSize(size) : size, params.corridorWidth),
  );
  const scratch = new Scratch({
    width: Math.max(...sizes.map(({ width }) => width)),
    height: Math.max(...sizes.map(({ height }) => height)),
  });

  const rooms = cells.map(({ x, y, mask }, index): FloorRoom => {
    record?.({ type: 'room', index });
    const { width, height } = sizes[index];
    const isFirstFight = areFirstFights[index];
    const reward: RewardKind | null = isFirstFight ? 'relic' : pays[index] ? (rewards.pop() as RewardKind) : null;
    const label = `${depth}/${index}/`;
    const plan = {
      carver: CARVERS[carvers[index]],
      width,
      height,
      mask,
      kind: kinds[index],
      label,
      drawn: draws[index],
      reward,
      isFirstFight,
    };
    return Object.assign(buildRoom(plan, checked, scratch), { cell: { x, y } });
  });
  const exit = cells.findIndex(({ role }) => role === 'exit');
  return { seed, depth, biome, start: 0, exit, rooms } as Floor<string> as Floor<Kind>;
}
