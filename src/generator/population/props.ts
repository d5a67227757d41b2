import { BIOMES } from '../../content/biomes.ts';
import { Ground } from '../../content/ground.ts';
import type { PropKind } from '../../content/props.ts';
import { isBorder, type Point, pointAt, Tile, tileAt } from '../../core/grid.ts';
import { below, between, pick, roundByChance } from '../../core/random.ts';
import { SIDES } from '../../core/sides.ts';
import { CLOSE_BY, searchOutward } from './alcoves.ts';
import { type CarvedRoom, Near, scatterOnFloor } from './carved-room.ts';
import { findHideaways } from './hideaways.ts';

/** Every offset of 2 to 4 tiles: near enough to a squad to be used against it. */
const IN_REACH: Point[] = Array.from({ length: 81 }, (_, n) => ({ x: (n % 9) - 4, y: Math.floor(n / 9) - 4 })).filter(
  ({ x, y }) => x * x + y * y >= 4 && x * x + y * y <= 16,
);
/** It shares no factor with the number of those offsets, so a walk in such strides visits each, well mixed. */
const STRIDE = 17;
/** Lava would set a keg off at once. */
const NO_PROP = Near.Way | Near.Post | Near.Lava | Near.Blocked | Near.Fixed;
const LARGEST_CLUSTER = 3;
const FARTHEST_POCKET = 5;
const POCKETS_APART = 3;
const POCKET_TRIES = 8;
const ARENA_PAIRS = 2;
const ARENA_PROPS_APART = 4;
const ARENA_TRIES = 200;
/** How many floor tiles round a hideaway are searched for a wall to stand a cluster by. */
const HIDEAWAY_SEARCH = 40;

interface Stand {
  kind: PropKind;
  /** Clear of the walls, so that it can be struck from any side. */
  open: boolean;
  /** Beside deadly ground. */
  edge: boolean;
}

const BRIDGING_PILLAR: Stand = { kind: 'pillar', open: true, edge: true };
const PILLAR: Stand = { kind: 'pillar', open: true, edge: false };
const KEG: Stand = { kind: 'keg', open: false, edge: false };

function putProp(carved: CarvedRoom, index: number, kind: PropKind): boolean {
  const { room, claims, record } = carved;
  const isFree =
    room.tiles[index] === Tile.Floor && room.ground[index] === Ground.Plain && claims.isClear(index, NO_PROP);
  if (!isFree || !carved.footing.tryToBlockOne(index)) return false;
  claims.mark(index, Near.Blocked);
  const { x, y } = pointAt(room, index);
  room.props.push({ x, y, kind });
  claims.claimBeside(index, Near.Prop);
  record?.({ type: 'prop', x, y, kind });
  return true;
}

/** Whether no wall stands between a post and the tile at `offset` from it. */
function isInSight({ room }: CarvedRoom, post: Point, offset: Point): boolean {
  for (let part = 3; part > 0; part--) {
    const x = post.x + ((offset.x * part + 2) >> 2);
    const y = post.y + ((offset.y * part + 2) >> 2);
    if (tileAt(room, x, y) !== Tile.Floor) return false;
  }
  return true;
}

/** Stands a prop on its own within reach of a post. */
function putNear(carved: CarvedRoom, post: Point, { kind, open, edge }: Stand): boolean {
  const { claims } = carved;
  const { tiles, ground, width } = carved.room;
  let next = below(carved.streams.props, IN_REACH.length);
  for (let left = IN_REACH.length; left > 0; left--) {
    next += next + STRIDE < IN_REACH.length ? STRIDE : STRIDE - IN_REACH.length;
    const offset = IN_REACH[next];
    const index = (post.y + offset.y) * width + post.x + offset.x;
    if (index < 0 || index >= tiles.length || (edge && claims.isClear(index, Near.Deadly))) continue;
    if (tiles[index] !== Tile.Floor || ground[index] !== Ground.Plain || !claims.isClear(index, Near.Prop | NO_PROP))
      continue;
    if (!(open && isByWall(carved, index)) && isInSight(carved, post, offset) && putProp(carved, index, kind))
      return true;
  }
  return false;
}

function isByWall({ room: { tiles, width } }: CarvedRoom, index: number): boolean {
  return Math.min(tiles[index - width], tiles[index - 1], tiles[index + 1], tiles[index + width]) === Tile.Wall;
}

/** Gives each squad pillars and kegs to be beaten with. A pillar stands at a chasm's edge if it can, to bridge it. */
export function placeWeapons(carved: CarvedRoom): void {
  const random = carved.streams.props;
  const { room, params } = carved;
  for (const post of room.enemies) {
    for (let left = roundByChance(random, params.pillarRate); left > 0; left--) {
      if (!putNear(carved, post, BRIDGING_PILLAR)) putNear(carved, post, PILLAR);
    }
    for (let left = roundByChance(random, params.kegRate); left > 0; left--) putNear(carved, post, KEG);
  }
}

/** Pillars and kegs in a lair, in pairs across its centre. */
export function placeArenaProps(carved: CarvedRoom): void {
  const random = carved.streams.props;
  const { room, params, survey, claims } = carved;
  const { tiles } = room;
  const isRoomy = (index: number): boolean =>
    tiles[index] === Tile.Floor && claims.isClear(index, Near.Prop | NO_PROP) && !isByWall(carved, index);
  const putPair = (kind: PropKind): void => {
    for (let tries = ARENA_TRIES; tries > 0; tries--) {
      const index = survey.order[below(random, survey.count)];
      const pair = [index, tiles.length - 1 - index];
      if (!pair.every(isRoomy)) continue;
      const stood = pair.filter((at) => putProp(carved, at, kind));
      for (const at of stood) claims.claim(pointAt(room, at), ARENA_PROPS_APART, Near.Prop);
      if (stood.length > 0) return;
    }
  };
  for (let pairs = 0; pairs < ARENA_PAIRS; pairs++) {
    if (pairs < params.kegRate) putPair('keg');
    if (pairs < params.pillarRate) putPair('pillar');
  }
}

/** A few breakables of one kind, side by side against the wall nearest to `start`, searching up to `most` tiles. */
function putCluster(carved: CarvedRoom, start: number, kinds: readonly PropKind[], most: number): boolean {
  const random = carved.streams.props;
  const { room, claims } = carved;
  const kind = pick(random, kinds);
  const put = (index: number): boolean =>
    room.tiles[index] === Tile.Floor && isByWall(carved, index) && putProp(carved, index, kind);
  return searchOutward(room, start, most, (first) => {
    if (!claims.isClear(first, Near.Prop) || !put(first)) return false;
    const full = room.props.length + between(random, 1, LARGEST_CLUSTER - 1);
    for (const way of [-1, 1, -room.width, room.width]) if (room.props.length < full) put(first + way);
    return true;
  });
}

/** Breakables make each empty hideaway worth the walk, and any that the rate still allows stand in corners of chambers. */
export function placeClutter(carved: CarvedRoom, kinds = BIOMES[carved.room.biome].clutter): void {
  const random = carved.streams.props;
  const { room, params, survey, chambers } = carved;
  if (params.clutterRate === 0) return;
  const spots = carved.vacant ?? findHideaways(carved);
  carved.vacant = spots.filter((spot) => !putCluster(carved, spot, kinds, HIDEAWAY_SEARCH));
  let left = Math.ceil((survey.count * params.clutterRate) / 100) - (spots.length - carved.vacant.length);
  for (let tries = 4 * left; left > 0 && tries > 0 && chambers.length > 0; tries--) {
    const { x, y, width, height } = pick(random, chambers);
    const corner = (y + below(random, 2) * (height - 1)) * room.width + x + below(random, 2) * (width - 1);
    if (putCluster(carved, corner, kinds, 1)) left--;
  }
  if (room.props.length === 0)
    scatterOnFloor(carved, { count: 1, random }, (index) => putCluster(carved, index, kinds, CLOSE_BY));
}

/** Buries pockets in the walls that face each post. */
export function placePockets(carved: CarvedRoom): void {
  const random = carved.streams.props;
  const { room, params, claims, record } = carved;
  const { tiles, width } = room;
  const buryNear = (post: Point): boolean => {
    const { dx, dy } = pick(random, SIDES);
    const aside = between(random, -1, 1);
    let at = (post.y + aside * dx) * width + post.x + aside * dy;
    if (tiles[at] !== Tile.Floor) return false;
    const step = dy * width + dx;
    for (let far = 0; far < FARTHEST_POCKET && tiles[at] === Tile.Floor; far++) at += step;
    const { x, y } = pointAt(room, at);
    const kind = pick(random, BIOMES[room.biome].pockets);
    if (tiles[at] !== Tile.Wall || isBorder(room, x, y) || !claims.isClear(at - step, Near.Blocked)) return false;
    if (!claims.isClear(at, Near.Way | Near.Ore | Near.Fixed | (kind === 'lava' ? Near.Door : 0))) return false;
    room.pockets.push({ x, y, kind });
    claims.claim({ x, y }, POCKETS_APART, Near.Ore);
    record?.({ type: 'pocket', x, y, kind });
    return true;
  };
  for (const post of room.enemies) {
    let left = roundByChance(random, params.pocketRate);
    for (let tries = left * POCKET_TRIES; left > 0 && tries > 0; tries--) if (buryNear(post)) left--;
  }
}
