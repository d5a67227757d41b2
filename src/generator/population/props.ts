import { isBorder, pointAt, Tile } from '../../core/grid.ts';
import { below, pick, roundByChance } from '../../core/random.ts';
import { SIDES } from '../../core/sides.ts';
import { type CarvedRoom, Near, scatterOnFloor } from './carved-room.ts';

const TRAPS_APART = 4;
const SHORTEST_LIT_WALL = 3;
const TORCHES_APART = 9;
/** One wall is looked at for this many walkable tiles. */
const TILES_PER_LOOK = 45;

/** A trap lies in the open or against one straight wall, so there is always a way past it. */
export function placeTraps(carved: CarvedRoom): void {
  const random = carved.streams.props;
  const { room, params, survey, claims } = carved;
  const { tiles, width } = room;
  const isLine = (middle: number, along: number): boolean =>
    tiles[middle - along] === Tile.Floor && tiles[middle] === Tile.Floor && tiles[middle + along] === Tile.Floor;
  const isPassable = (index: number, along: number, across: number): boolean =>
    isLine(index, along) &&
    ((isLine(index - across, along) && (isLine(index + across, along) || tiles[index + across] === Tile.Wall)) ||
      (isLine(index + across, along) && tiles[index - across] === Tile.Wall));
  scatterOnFloor(carved, { count: roundByChance(random, (survey.count * params.trapRate) / 100), random }, (index) => {
    if (!claims.isClear(index, Near.Door | Near.Enemy | Near.Trap | Near.Landing)) return false;
    if (!isPassable(index, 1, width) && !isPassable(index, width, 1)) return false;
    const trap = pointAt(room, index);
    room.traps.push(trap);
    claims.claim(trap, TRAPS_APART, Near.Trap);
    return true;
  });
}

/** Ore lies in the surface of an inner wall, where it can be seen. */
export function placeOre(carved: CarvedRoom): void {
  const random = carved.streams.props;
  const { room, params, survey, claims } = carved;
  const { tiles, width } = room;
  scatterOnFloor(carved, { count: roundByChance(random, (survey.count * params.oreRate) / 100), random }, (index) => {
    const { dx, dy } = pick(random, SIDES);
    const step = dy * width + dx;
    let at = index;
    while (tiles[at] === Tile.Floor) at += step;
    const ore = pointAt(room, at);
    if (tiles[at] !== Tile.Wall || isBorder(room, ore.x, ore.y) || !claims.isClear(at, Near.Ore | Near.Chest))
      return false;
    room.ore.push(ore);
    claims.claim(ore, 2, Near.Ore);
    return true;
  });
}

/** Hangs torches on the walls that face the player: in the middle of a short wall, and evenly along a long one. */
export function placeTorches(carved: CarvedRoom): void {
  const random = carved.streams.props;
  const { room, survey, claims } = carved;
  const { tiles, width } = room;
  const isFace = (i: number): boolean => tiles[i] === Tile.Wall && tiles[i + width] === Tile.Floor;
  for (let looks = Math.ceil(survey.count / TILES_PER_LOOK) + 2; looks > 0; looks--) {
    let start = survey.order[below(random, survey.count)];
    while (tiles[start] === Tile.Floor) start -= width;
    if (!isFace(start) || !claims.isClear(start, Near.Torch)) continue;
    let end = start + 1;
    while (isFace(start - 1)) start--;
    while (isFace(end)) end++;
    const length = end - start;
    if (length < SHORTEST_LIT_WALL) continue;
    const count = Math.ceil(length / TORCHES_APART);
    for (let n = 0; n < count; n++) {
      const at = start + Math.floor(((n + 0.5) * length) / count);
      if (!claims.isClear(at, Near.Ore | Near.Torch)) continue;
      const torch = pointAt(room, at);
      room.torches.push(torch);
      claims.claim(torch, 3, Near.Torch);
    }
  }
}
