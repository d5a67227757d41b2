import type { Scene } from '../../art/auto-tile.ts';
import { hash } from '../../art/auto-tile-set.ts';
import { BIOME_LOOKS } from '../../art/biome-looks.ts';
import { biomeSprites } from '../../art/sprite-names.ts';
import type { BiomeName } from '../../content/biomes.ts';
import type { RoomKind } from '../../content/room-kinds.ts';
import { ROOM_KINDS } from '../../content/room-kinds.ts';
import { type Point, type Rect, Tile, type TileGrid, tileAt } from '../../core/grid.ts';
import { centreOf, distance } from '../../core/vector.ts';
import type { Flame } from '../light/torchlight.ts';

/** What chooses a room's tiles and scenery. */
export interface Decor {
  biome: BiomeName;
  variation: number;
}

export interface DressedRoom extends Scene {
  kind?: RoomKind;
  pedestals?: readonly Point[];
}

/** Something to look at, which the rules know nothing of. */
export interface Piece {
  name: string;
  at: Point;
  /** A whole number that picks one of the sprite's frames, or where in its animation a flame is. */
  roll: number;
  /** It lies flat on the floor. */
  inlay?: { alpha: number };
  flame?: Flame;
}

/** How often, in a hundred, a free stretch of wall has each thing before it, and a corner a cobweb. */
const PERCENT = { lamp: 16, clutter: 46, cobweb: 45 } as const;
/** How far from the wall things stand, in tiles. The hero's feet never come nearer, so nothing seems walked through. */
const FOOTING = 0.3;
/** What is this near to the middle of a wall tile, in tiles, stands on it or leans on it. */
const LEANING = 0.9;

function count(grid: TileGrid, { x, y, width, height }: Rect, tile: number): number {
  let found = 0;
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) if (tileAt(grid, column, row) === tile) found++;
  }
  return found;
}

/** What stands on the floor below a wall's face. Ornaments hang on the other half of the tiles. */
function beforeFace(room: DressedRoom, { biome, variation }: Decor, { x, y }: Point): Piece | null {
  const roll = hash(x, y, variation + 1);
  const chance = (roll >>> 8) % 100;
  if (tileAt(room, x - 1, y) === Tile.Wall && BIOME_LOOKS[biome].cobwebs && chance < PERCENT.cobweb)
    return { name: 'scenery/cobweb', at: { x, y }, roll, inlay: { alpha: 0.55 } };
  if ((x + y) % 2 === 1 || count(room, { x: x - 1, y: y - 1, width: 3, height: 1 }, Tile.Wall) < 3) return null;
  const at = { x: x + 0.5, y: y + FOOTING };
  if (chance < PERCENT.lamp)
    return { name: biomeSprites(biome).lamp, at, roll, flame: { x: at.x, y: y + 0.5, reach: 3.5, strength: 0.7 } };
  return chance < PERCENT.lamp + PERCENT.clutter ? { name: biomeSprites(biome).clutter, at, roll } : null;
}

/** A beacon burns on a free-standing pillar two tiles across, here given by its top left tile. */
function onPillar(room: DressedRoom, { biome }: Decor, { x, y }: Point): Piece | null {
  if (count(room, { x, y, width: 2, height: 2 }, Tile.Wall) < 4) return null;
  if (count(room, { x: x - 1, y: y - 1, width: 4, height: 4 }, Tile.Floor) < 12) return null;
  const flame = { x: x + 1, y: y + 1, reach: 5, strength: 0.85 };
  return { name: biomeSprites(biome).beacon, at: { x: x + 1, y: y + 0.95 }, roll: x + y, flame };
}

/** A hall's centrepiece lies under its pedestals, where there is space for it. */
function inHall(room: DressedRoom): Piece | null {
  const { kind, pedestals = [] } = room;
  const inlay = kind && ROOM_KINDS[kind].stock?.inlay;
  if (!inlay || pedestals.length === 0) return null;
  const x = Math.floor((pedestals[0].x + pedestals[pedestals.length - 1].x) / 2);
  const { y } = pedestals[0];
  if (inlay.needsSpace && count(room, { x: x - 4, y: y - 1, width: 9, height: 3 }, Tile.Wall) > 0) return null;
  return { name: inlay.sprite, at: { x: x + 0.5, y: y + 0.5 }, roll: 0, inlay };
}

/** Furnishes a room. Like the auto-tiler's, each choice depends only on the tiles near it. */
export function dress(room: DressedRoom, decor: Decor): Piece[] {
  const { width, height, tiles, torches = [], ore = [], pockets = [], rubble = [], ground } = room;
  const taken = new Set([...torches, ...ore, ...pockets].map(({ x, y }) => (y + 1) * width + x));
  for (const { x, y } of rubble) taken.add(y * width + x);
  const pieces = torches.map(({ x, y }): Piece | null => ({
    name: biomeSprites(decor.biome).torch,
    at: { x: x + 0.5, y: y + 0.5 },
    roll: x + y,
    flame: { x: x + 0.5, y: y + 1.35, reach: 5.5, strength: 1 },
  }));
  pieces.push(inHall(room));
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const index = y * width + x;
      const [above, here] = [tiles[index - width], tiles[index]];
      if (above === Tile.Wall && here === Tile.Floor && !taken.has(index) && !ground?.[index])
        pieces.push(beforeFace(room, decor, { x, y }));
      else if (above === Tile.Floor && here === Tile.Wall) pieces.push(onPillar(room, decor, { x, y }));
    }
  }
  return pieces.filter((piece) => piece !== null);
}

/** The pieces that outlast the digging of a wall. */
export function leftStanding(pieces: readonly Piece[], wall: Point): Piece[] {
  return pieces.filter(({ at }) => distance(at, centreOf(wall)) > LEANING);
}

export function flamesOf(pieces: readonly Piece[]): Flame[] {
  return pieces.flatMap(({ flame }) => flame ?? []);
}
