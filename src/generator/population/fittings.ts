import { Ground } from '../../content/ground.ts';
import { isBorder, pointAt, Tile } from '../../core/grid.ts';
import { below, pick, roundByChance } from '../../core/random.ts';
import { SIDES } from '../../core/sides.ts';
import { CLOSE_BY, searchOutward } from './alcoves.ts';
import { type CarvedRoom, Near, scatterOnFloor } from './carved-room.ts';

/** How many floor tiles round the landing are searched for a wall to put ore in. */
const ROUND_THE_LANDING = 80;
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
    if (!claims.isClear(index, Near.Door | Near.Post | Near.Trap | Near.Landing | Near.Deadly | Near.Way | Near.Fixed))
      return false;
    if (room.ground[index] !== Ground.Plain) return false;
    if (!isPassable(index, 1, width) && !isPassable(index, width, 1)) return false;
    const trap = pointAt(room, index);
    room.traps.push(trap);
    claims.claim(trap, TRAPS_APART, Near.Trap);
    claims.claimBeside(index, Near.Way);
    return true;
  });
}

/** Ore lies in the surface of an inner wall, where it can be seen and reached from `front`. */
function putOre({ room, claims }: CarvedRoom, at: number, front: number): boolean {
  const ore = pointAt(room, at);
  if (room.tiles[at] !== Tile.Wall || isBorder(room, ore.x, ore.y)) return false;
  if (!claims.isClear(at, Near.Ore | Near.Chest | Near.Fixed) || !claims.isClear(front, Near.Blocked)) return false;
  room.ore.push(ore);
  claims.claim(ore, 2, Near.Ore);
  return true;
}

function putOreBeside(carved: CarvedRoom, front: number): boolean {
  const { width } = carved.room;
  return [-width, -1, 1, width].some((way) => putOre(carved, front + way, front));
}

/** A hideaway that had no space for anything else gets a vein, and the rest lie anywhere. */
export function placeOre(carved: CarvedRoom): void {
  const random = carved.streams.props;
  const { room, params, survey } = carved;
  const { tiles, width } = room;
  if (params.oreRate === 0) return;
  for (const spot of carved.vacant ?? []) searchOutward(room, spot, CLOSE_BY, (front) => putOreBeside(carved, front));
  scatterOnFloor(carved, { count: roundByChance(random, (survey.count * params.oreRate) / 100), random }, (index) => {
    const { dx, dy } = pick(random, SIDES);
    const step = dy * width + dx;
    let at = index;
    while (tiles[at] === Tile.Floor) at += step;
    return putOre(carved, at, at - step);
  });
}

/** A vein in the wall nearest to the landing, with bare earth before it, invites the first dig. */
export function placeFirstOre(carved: CarvedRoom): void {
  const { room, params, claims } = carved;
  const { landing, width } = room;
  if (!landing || params.oreRate === 0) return;
  searchOutward(room, landing.y * width + landing.x, ROUND_THE_LANDING, (front) => {
    if (!putOreBeside(carved, front)) return false;
    claims.claimBeside(front, Near.Landing | Near.Way);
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
      if (!claims.isClear(at, Near.Ore | Near.Torch) || !claims.isClear(at + width, Near.Fixed)) continue;
      const torch = pointAt(room, at);
      room.torches.push(torch);
      claims.claim(torch, 3, Near.Torch);
    }
  }
}
