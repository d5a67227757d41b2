import { isBorder, pointAt, Tile } from '../../core/grid.ts';
import { pick, type Random, roundByChance } from '../../core/random.ts';
import { SIDES } from '../../core/sides.ts';
import { Near } from './claims.ts';
import { type Site, scatterOnFloor } from './site.ts';

const PROPS_APART = 5;
const SHORTEST_LIT_WALL = 3;
const TORCHES_APART = 8;

/** A trap lies in the open or against one straight wall, so there is always a way past it. */
export function placeTraps(site: Site, random: Random): void {
  const { room, params, survey, claims } = site;
  const { tiles, width } = room;
  const isLine = (middle: number, along: number): boolean =>
    tiles[middle - along] === Tile.Floor && tiles[middle] === Tile.Floor && tiles[middle + along] === Tile.Floor;
  const isPassable = (index: number, along: number, across: number): boolean =>
    isLine(index, along) &&
    ((isLine(index - across, along) && (isLine(index + across, along) || tiles[index + across] === Tile.Wall)) ||
      (isLine(index + across, along) && tiles[index - across] === Tile.Wall));
  scatterOnFloor(site, { count: roundByChance(random, (survey.count * params.trapRate) / 100), random }, (index) => {
    if (!claims.isClear(index, Near.Door | Near.Enemy | Near.Trap | Near.Landing)) return false;
    if (!isPassable(index, 1, width) && !isPassable(index, width, 1)) return false;
    const trap = pointAt(room, index);
    room.traps.push(trap);
    claims.claim(trap, PROPS_APART, Near.Trap);
    return true;
  });
}

/** Ore lies in the surface of an inner wall, where it can be seen. */
export function placeOre(site: Site, random: Random): void {
  const { room, params, survey, claims } = site;
  const { tiles, width } = room;
  scatterOnFloor(site, { count: roundByChance(random, (survey.count * params.oreRate) / 100), random }, (index) => {
    const { dx, dy } = pick(random, SIDES);
    const step = dy * width + dx;
    let at = index;
    while (tiles[at] === Tile.Floor) at += step;
    const ore = pointAt(room, at);
    if (tiles[at] !== Tile.Wall || isBorder(room, ore.x, ore.y) || !claims.isClear(at, Near.Ore | Near.Chest))
      return false;
    room.ore.push(ore);
    claims.claim(ore, PROPS_APART, Near.Ore);
    return true;
  });
}

/** Hangs torches evenly along the walls that face the player. */
export function placeTorches({ room, claims }: Site, random: Random): void {
  const { tiles, width } = room;
  const isFace = (i: number): boolean => tiles[i] === Tile.Wall && tiles[i + width] === Tile.Floor;
  // No wall that is long enough can fall between two of these looks.
  for (let i = 0, last = tiles.length - width; i < last; i += SHORTEST_LIT_WALL) {
    if (!isFace(i)) continue;
    let start = i;
    while (isFace(start - 1)) start--;
    while (isFace(i + 1)) i++;
    const length = i + 1 - start;
    if (length < SHORTEST_LIT_WALL) continue;
    const count = roundByChance(random, length / TORCHES_APART);
    for (let n = 0; n < count; n++) {
      const at = start + Math.floor(((n + 0.5) * length) / count);
      if (claims.isClear(at, Near.Ore)) room.torches.push(pointAt(room, at));
    }
  }
}
