import { Ground } from '../../content/ground.ts';
import { pointAt, Tile } from '../../core/grid.ts';
import { roundByChance, shuffled } from '../../core/random.ts';
import { alcoveBeside, CLOSE_BY, isAlcove, searchOutward } from './alcoves.ts';
import { type CarvedRoom, Near, scatterOnFloor } from './carved-room.ts';
import { findHideaways } from './hideaways.ts';

const CHESTS_APART = 6;
const HOARD_OFFSET = 3;

export function addChest({ room, claims, footing, record }: CarvedRoom, index: number): void {
  const chest = pointAt(room, index);
  room.tiles[index] = Tile.Chest;
  footing.set(index, false);
  room.chests.push(chest);
  claims.claim(chest, CHESTS_APART, Near.Chest);
  claims.claimBeside(index, Near.Way);
  record?.({ type: 'chest', ...chest });
}

/** Puts a chest at `index`, to be opened from `front`, unless that is a dangerous place to stand. */
function putChest(carved: CarvedRoom, index: number, front: number): boolean {
  const { claims } = carved;
  if (index < 0 || !claims.isClear(index, Near.Fixed | Near.Open) || !claims.isClear(front, Near.Deadly | Near.Prop))
    return false;
  addChest(carved, index);
  claims.claimBeside(front, Near.Way);
  return true;
}

/** Cuts a chest into the nearest wall that will take one, searching up to `most` floor tiles. */
function cutAlcoveNear(carved: CarvedRoom, start: number, most: number): boolean {
  return searchOutward(carved.room, start, most, (index) => putChest(carved, alcoveBeside(carved.room, index), index));
}

/** Walls one tile thick hold no alcove, but the tip of a narrow tunnel is one. */
function fillTip(carved: CarvedRoom, index: number): boolean {
  const { room, claims } = carved;
  if (!isAlcove(room, index) || room.ground[index] !== Ground.Plain) return false;
  if (!claims.isClear(index, Near.Landing | Near.Post | Near.Way)) return false;
  const ways = [-room.width, -1, 1, room.width];
  return ways.some((way) => room.tiles[index + way] === Tile.Floor && putChest(carved, index, index + way));
}

/** A chest in the north wall, to one side of the centre. */
export function placeHoard(carved: CarvedRoom): void {
  const { room, params } = carved;
  if (params.chestRate === 0) return;
  shuffled(carved.streams.chests, [-HOARD_OFFSET, HOARD_OFFSET]).some((offset) => {
    let index = room.width + (room.width >> 1) + offset;
    while (room.tiles[index + room.width] === Tile.Wall) index += room.width;
    return cutAlcoveNear(carved, index + room.width, CLOSE_BY);
  });
}

/** Puts chests in the deepest empty hideaways, and any that the rate still allows along the way. */
export function placeChests(carved: CarvedRoom): void {
  const random = carved.streams.chests;
  const { room, params, survey, claims } = carved;
  const wanted = roundByChance(random, (survey.count * params.chestRate) / 100);
  const fill = (spot: number): boolean =>
    room.chests.length < wanted &&
    room.tiles[spot] === Tile.Floor &&
    (cutAlcoveNear(carved, spot, CLOSE_BY) || fillTip(carved, spot));
  carved.vacant = (carved.vacant ?? findHideaways(carved)).filter((spot) => !fill(spot));
  scatterOnFloor(
    carved,
    { count: wanted - room.chests.length, random },
    (index) => room.tiles[index] === Tile.Floor && claims.isClear(index, Near.Chest) && cutAlcoveNear(carved, index, 4),
  );
}
