import { isWalkable, type Point, Tile, type TileGrid, tileAt } from '../../core/grid.ts';
import { between, type Random, shuffled } from '../../core/random.ts';
import { SIDES, type Side } from '../../core/sides.ts';
import { DEFAULT_PARAMS, type Params } from '../params/declaration.ts';
import { Rock } from '../rock.ts';
import { Scratch } from '../scratch.ts';
import { Mole } from './mole.ts';
import { Warren } from './warren.ts';

const SHORTEST = 4;
const LONGEST = 12;
/** A mole that fills in what led nowhere may dig the same rock again and again. */
const TURNS = 24;

/** One tile wide, twisting, and with nothing left of a run that led nowhere. */
const RAIDER: Params = {
  ...DEFAULT_PARAMS,
  corridorWidth: 1,
  wallMargin: 1,
  widestOpen: 1,
  straightness: 0.1,
  chambers: 0,
  loops: 0,
  deadEnds: 0,
};

interface RaidOptions {
  /** Floor tiles at which the tunnel may come out, the best first. */
  mouths: readonly Point[];
  /** Wall tiles that it must keep away from. */
  keptOut: readonly Point[];
  random: Random;
}

/** The longest route that a mole finds into the rock from `mouth`. It leaves the rock as it was. */
function digInward(warren: Warren, mouth: Point, heading: Side): Point[] {
  const wanted = between(warren.random, (SHORTEST + LONGEST) / 2, LONGEST);
  const mole = new Mole(warren, 1);
  mole.startAt(mouth, heading, heading.bit);
  let longest: Point[] = [];
  for (let turns = TURNS; mole.isAlive && turns > 0 && longest.length < wanted; turns--) {
    mole.takeTurn();
    const { route } = mole;
    if (route.length > longest.length) longest = route;
  }
  for (const tile of mole.route) warren.refill({ ...tile, width: 1, height: 1 });
  return longest.slice(0, wanted);
}

/**
 * The wall tiles of a raider's tunnel in digging order, from deep in the rock to the tile beside a mouth, or none if the
 * rock is too thin. It is dug the other way round, by the same mole that digs rooms.
 */
export function planRaid(room: TileGrid, { mouths, keptOut, random }: RaidOptions): Point[] {
  const carving = { params: RAIDER, random, scratch: new Scratch(room) };
  const warren = new Warren(new Rock(room), carving, { keepsDeadEnds: false, squeezes: true });
  const avoid = ({ x, y }: Point): void => warren.hollows.setTile(x, y, true);
  keptOut.forEach(avoid);
  for (let y = 0; y < room.height; y++) {
    for (let x = 0; x < room.width; x++) if (tileAt(room, x, y) !== Tile.Wall) avoid({ x, y });
  }
  for (const mouth of mouths) {
    if (!isWalkable(tileAt(room, mouth.x, mouth.y))) continue;
    for (const heading of shuffled(random, SIDES)) {
      const route = digInward(warren, mouth, heading);
      if (route.length >= SHORTEST) return route.reverse();
    }
  }
  return [];
}
