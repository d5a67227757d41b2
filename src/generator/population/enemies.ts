import { BIOME_NAMES, BIOMES, FLOORS_PER_BIOME, SUMMIT } from '../../content/biomes.ts';
import type { EnemyKind } from '../../content/creatures.ts';
import { ROOM_KINDS } from '../../content/room-kinds.ts';
import { type Point, pointAt, type Rect, Tile } from '../../core/grid.ts';
import { pick, pickWeighted, type Random, roundByChance } from '../../core/random.ts';
import { CLOSE_BY, searchOutward } from './alcoves.ts';
import { type CarvedRoom, Near, scatterOnFloor } from './carved-room.ts';
import { findHideaways } from './hideaways.ts';
import { composeSquad } from './squads.ts';

/** This much tunnel holds nobody, so that a small connector is quiet. */
const QUIET_TILES = 40;
/** Depth adds up to half as many posts again, and half of that by this floor, so that rooms stay readable for ever. */
const HALF_CROWDED_AT = 10;
/** A reward is never had for fewer squads than this. */
const POSTS_FOR_A_REWARD = 2;
/** The share of the budget that squads get in a run's first fight. */
const FIRST_FIGHT_SHARE = 0.75;
/** At the summit, this share of raids has a second wave. */
const SECOND_WAVES = 0.7;
const SECOND_WAVES_FROM = 5;
/** The fewest steps from a boss to a prop. */
const ROUND_A_BOSS = 4;

/** From 0 on floor `from` to 1 at the summit, where it stays. */
const climbed = (depth: number, from = 1): number => Math.min(Math.max(depth - from, 0) / (SUMMIT - from), 1);

function postCount({ room, depth, params, survey }: CarvedRoom, random: Random): number {
  const crowding = 1 + (0.5 * (depth - 1)) / (depth - 1 + HALF_CROWDED_AT);
  const mood = 1 + 0.2 * params.variety * (random() * 2 - 1);
  const count = roundByChance(
    random,
    (Math.max(survey.count - QUIET_TILES, 0) * params.enemyDensity * crowding * mood) / 100,
  );
  const least = room.reward && params.enemyDensity > 0 ? POSTS_FOR_A_REWARD : 0;
  return Math.min(Math.max(count, least), ROOM_KINDS[room.kind].picket?.posts ?? Infinity);
}

/** Once the biomes come round again, a squad may be from any of them. */
function drawSquad({ room, depth, params, spawns, isFirstFight }: CarvedRoom, random: Random): EnemyKind[] {
  // The generator only passes these names on, and the caller gets them back as a type of their own.
  if (spawns) return [pickWeighted(random, spawns, ({ weight }) => weight).kind as EnemyKind];
  const share = isFirstFight ? FIRST_FIGHT_SHARE : (ROOM_KINDS[room.kind].picket?.budget ?? 1);
  const mood = 1 + 0.2 * params.variety * (random() * 2 - 1);
  const roster = depth > BIOME_NAMES.length * FLOORS_PER_BIOME ? pick(random, BIOME_NAMES) : room.biome;
  return composeSquad(roster, params.squadBudget * (1 + 1.5 * climbed(depth)) * share * mood, random);
}

function isOpenForPost({ room, claims }: CarvedRoom, index: number): boolean {
  return (
    room.tiles[index] === Tile.Floor &&
    claims.isClear(index, Near.Door | Near.Enemy | Near.Landing | Near.Blocked | Near.Fixed)
  );
}

/** As near the middle as may be, and a step back from any edge, so that the followers have footing. -1 if there is none. */
function bestPostIn(carved: CarvedRoom, { x, y, width, height }: Rect): number {
  let best = -1;
  let least = Infinity;
  for (let row = 0; row < height; row++) {
    for (let column = 0, index = (y + row) * carved.room.width + x; column < width; column++, index++) {
      const offCentre = Math.abs(2 * column + 1 - width) + Math.abs(2 * row + 1 - height);
      if (offCentre >= least || !isOpenForPost(carved, index)) continue;
      const fault = offCentre + (carved.claims.isClear(index, Near.Deadly) ? 0 : 3);
      if (fault >= least) continue;
      best = index;
      least = fault;
    }
  }
  return best;
}

export function postSquad(carved: CarvedRoom, index: number): void {
  const { room, params, claims } = carved;
  const { x, y } = pointAt(room, index);
  const [kind, ...followers] = drawSquad(carved, carved.streams.enemies);
  const post = { x, y, kind, followers };
  room.enemies.push(post);
  claims.claim(post, params.enemySpacing, Near.Enemy);
  claims.claimBeside(index, Near.Post);
  carved.record?.({ type: 'enemy', ...post });
}

export function postBoss(carved: CarvedRoom, { x, y }: Point): void {
  const { room, params, spawns, claims } = carved;
  const kind = spawns ? drawSquad(carved, carved.streams.enemies)[0] : BIOMES[room.biome].boss;
  const boss = { x, y, kind, followers: [] };
  room.enemies.push(boss);
  claims.claim(boss, params.enemySpacing, Near.Enemy);
  claims.claim(boss, ROUND_A_BOSS, Near.Post);
  carved.record?.({ type: 'enemy', ...boss });
}

/** Posts squads in chambers first, the deadliest before the rest; then in hideaways; and then anywhere along the way. */
export function placeEnemies(carved: CarvedRoom): void {
  const random = carved.streams.enemies;
  const { room } = carved;
  const count = postCount(carved, random);
  const place = (index: number): boolean => {
    if (index < 0 || !isOpenForPost(carved, index)) return false;
    postSquad(carved, index);
    return true;
  };

  const isShort = (): boolean => room.enemies.length < count;
  for (const chamber of carved.chambers) if (isShort()) place(bestPostIn(carved, chamber));
  carved.vacant = findHideaways(carved).filter((spot) => !(isShort() && searchOutward(room, spot, CLOSE_BY, place)));
  scatterOnFloor(carved, { count: count - room.enemies.length, random }, place);
  if (room.pieces.length === 0) return;
  // A piece takes so much of a small room's floor that chance may miss the rest.
  const { order, count: reached } = carved.survey;
  for (let n = reached - 1; n >= 0 && room.enemies.length < Math.min(count, POSTS_FOR_A_REWARD); n--) place(order[n]);
}

/** Decides who digs in. Where they do is left to play, which has changed the rock by then. */
export function planWaves(carved: CarvedRoom): void {
  const random = carved.streams.enemies;
  const { room, depth, params } = carved;
  if (carved.isFirstFight || carved.spawns || room.enemies.length === 0 || random() >= params.raidRate) return;
  const waves = random() < SECOND_WAVES * climbed(depth, SECOND_WAVES_FROM) ? 2 : 1;
  while (room.raids.length < waves) {
    const wave = drawSquad(carved, random);
    room.raids.push(wave);
    carved.record?.({ type: 'raid', wave });
  }
}
