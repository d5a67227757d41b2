import type { BiomeName } from '../../content/biomes.ts';
import type { Point, Rect, Size } from '../../core/grid.ts';
import { between, pick, pickWeighted, type Random } from '../../core/random.ts';
import { EAST, NORTH, SIDE_BY_NAME, type Side, SOUTH, WEST } from '../../core/sides.ts';
import { type Door, maskOf } from '../layout.ts';
import type { Carving, MosaicPlace } from '../rock.ts';
import { FREE, HOLDS, Hold, OPEN, WALL } from './letters.ts';
import { type Piece, withOpenEntrances } from './piece.ts';
import { beyond, doorsIn, insideOf, type Stencil } from './stencil.ts';

/** A room draws one piece for each so many of its tiles. */
const TILES_PER_DRAW = 800;
const TRIES = 60;
/** With fewer tiles than this to spare along a room, a piece goes to one end of it. */
const TIGHT = 22;
/** What a mole needs between an entrance and the border to turn in, beside its own width. */
const ELBOW_ROOM = 3;
/** The steps from a door to a piece's squads and lava pockets, and to its deadly ground and props, as in any room. */
const FROM_DOORS: readonly [RegExp, number][] = [
  [/[ewgipL^]/g, 6],
  [/[:=IKbus]/g, 4],
];

/** What a tile may lay over the room's border, and over a door's porch. */
const AGREES_WITH: Readonly<Record<number, string>> = { [WALL]: '#', [OPEN]: '.o+' };

/** A piece, turned one way. */
export interface Pose extends Size {
  name: string;
  rows: readonly string[];
  entrances: readonly Door[];
  /** The sides that have one. */
  mask: number;
}

/** What a room is to get: `pieces` once each, and any of `tiles` wherever it fits. */
export interface PieceDraw {
  pieces: readonly Piece[];
  tiles: readonly Piece[];
}

export const NO_PIECES: PieceDraw = { pieces: [], tiles: [] };

const mirrored = (rows: readonly string[]): string[] => rows.map((row) => [...row].reverse().join(''));
const turned = (rows: readonly string[]): string[] =>
  mirrored(Array.from(rows[0], (_, x) => rows.map((row) => row[x]).join('')));

/** Turning costs more than placing, so it is done once. `of` tells whether the caller has changed the piece since. */
const knownPoses = new WeakMap<Piece, { of: string; poses: Pose[] }>();

function posesOf(piece: Piece): Pose[] {
  const { name, rows, turning } = piece;
  const of = `${name} ${turning} ${rows.join('/')}`;
  const known = knownPoses.get(piece);
  if (known?.of === of) return known.poses;
  const turns = [rows];
  while (turning === 'yes' && turns.length < 4) turns.push(turned(turns[turns.length - 1]));
  const poses = (turning === 'no' ? turns : [...turns, ...turns.map(mirrored)]).map((each) => ({
    name,
    rows: each,
    width: each[0].length,
    height: each.length,
    entrances: doorsIn(each),
    mask: maskOf(doorsIn(each)),
  }));
  knownPoses.set(piece, { of, poses });
  return poses;
}

/** Those that are met here, in an order that does not depend on how they were listed. */
export function piecesFor(pieces: readonly Piece[], { biome, depth }: { biome: BiomeName; depth: number }): Piece[] {
  const isMet = ({ biomes, floors, weight }: Piece): boolean =>
    weight > 0 && biomes.includes(biome) && floors.some(([first, last]) => depth >= first && depth <= last);
  return pieces.filter(isMet).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** One of `pieces` by their chances, or none. */
function lottery(pieces: readonly Piece[], random: Random): Piece[] {
  const total = pieces.reduce((sum, { weight }) => sum + weight, 0);
  return total > 0 && random() < total ? [pickWeighted(random, pieces, ({ weight }) => weight)] : [];
}

/** A piece has a way round it, and then the room's border. */
function posesIn(size: Size, piece: Piece, span: number): Pose[] {
  const rim = 2 * (span + 1);
  return posesOf(piece).filter(({ width, height }) => width + rim <= size.width && height + rim <= size.height);
}

/** Draws for a room that keeps its size, or if `span` is null, for one that will grow to fit. */
export function drawPieces(met: readonly Piece[], size: Size, span: number | null, random: Random): PieceDraw {
  const fitting = met.filter((piece) => !piece.tile && (span === null || posesIn(size, piece, span).length > 0));
  const draws = Math.max(1, Math.round((size.width * size.height) / TILES_PER_DRAW));
  return {
    pieces: Array.from({ length: draws }, () => lottery(fitting, random)).flat(),
    tiles: met.filter(({ tile }) => tile),
  };
}

/** The size of a room that has space for each of its pieces as it is drawn, and for moles round it. */
export function sizeToHold({ pieces }: PieceDraw, size: Size, span: number): Size {
  const rim = 2 * (span + ELBOW_ROOM);
  return {
    width: Math.max(size.width, ...pieces.map(({ rows }) => rows[0].length + rim)),
    height: Math.max(size.height, ...pieces.map(({ rows }) => rows.length + rim)),
  };
}

/** Whether the piece agrees with all that is fixed under it, and has `rim` tiles round it that can be dug. */
function isVacant(stencil: Stencil, { rows, width, height }: Pose, { x, y }: Point, rim: number): boolean {
  for (let row = -rim; row < height + rim; row++) {
    for (let column = -rim; column < width + rim; column++) {
      const mark = stencil.marks[(y + row) * stencil.width + x + column];
      const letter = rows[row]?.[column];
      if (mark === FREE || letter === '?') continue;
      const agrees = letter ? rim === 0 && AGREES_WITH[mark]?.includes(letter) : HOLDS[mark] === Hold.Safe;
      if (!agrees) return false;
    }
  }
  return true;
}

function overlapsAny(others: readonly Rect[], { width, height }: Size, { x, y }: Point): boolean {
  return others.some((at) => at.x < x + width && x < at.x + at.width && at.y < y + height && y < at.y + at.height);
}

function keepsFromDoors({ doors }: Stencil, { rows }: Pose, corner: Point): boolean {
  const stepsTo = (x: number, y: number, door: Rect): number =>
    Math.max(door.x - x, x - door.x - door.width + 1, 0) + Math.max(door.y - y, y - door.y - door.height + 1, 0);
  return FROM_DOORS.every(([letters, least]) =>
    rows.every((row, y) =>
      [...row.matchAll(letters)].every(({ index }) =>
        doors.every((door) => stepsTo(corner.x + index, corner.y + y, door) >= least),
      ),
    ),
  );
}

function stamp(stencil: Stencil, { name, rows, width, height }: Pose, { x, y }: Point): void {
  stencil.draw(withOpenEntrances(rows), { x, y });
  stencil.pieces.push({ name, x, y, width, height });
}

/** Each entrance is one more door. */
function openEntrances(stencil: Stencil, { entrances }: Pose, { x, y }: Point, span: number): void {
  for (const drawn of entrances) {
    const entrance = { ...drawn, x: x + drawn.x, y: y + drawn.y };
    for (const index of stencil.tilesOf(insideOf(entrance))) stencil.fix(index, OPEN);
    stencil.addPorch(beyond(entrance, SIDE_BY_NAME[entrance.side]), span);
  }
}

/** Puts each piece somewhere, turned any way that it allows. One that finds no place is left out. */
export function placePieces(stencil: Stencil, pieces: readonly Piece[], { params, random }: Carving): void {
  const span = params.corridorWidth;
  for (const piece of pieces) {
    const poses = posesIn(stencil, piece, span);
    for (let tries = 0; tries < TRIES && poses.length > 0; tries++) {
      const pose = pick(random, poses);
      const isChoosy = tries < TRIES / 2;
      const along = (spare: number, sides: readonly Side[]): number => {
        const [least, after] = sides.map(({ bit }) =>
          Math.min(span + (isChoosy && pose.mask & bit ? ELBOW_ROOM : 1), spare >> 1),
        );
        // In the middle of a small room, it would leave space for nothing but a corridor round it.
        const isTight = isChoosy && spare < TIGHT;
        return isTight ? pick(random, [least, spare - after]) : between(random, least, spare - after);
      };
      const corner = {
        x: along(stencil.width - pose.width, [WEST, EAST]),
        y: along(stencil.height - pose.height, [NORTH, SOUTH]),
      };
      if (!isVacant(stencil, pose, corner, span) || overlapsAny(stencil.pieces, pose, corner)) continue;
      if (!keepsFromDoors(stencil, pose, corner)) continue;
      stamp(stencil, pose, corner);
      openEntrances(stencil, pose, corner, span);
      break;
    }
  }
}

/** One of the authored tiles that have a place's mask and for which `fits` holds, by their chances, or none. */
export function drawTile(
  tiles: readonly Piece[],
  mask: number,
  fits: (pose: Pose) => boolean,
  random: Random,
): Pose | undefined {
  const suiting = (tile: Piece): Pose[] => posesOf(tile).filter((pose) => pose.mask === mask && fits(pose));
  const [tile] = lottery(
    tiles.filter((each) => suiting(each).length > 0),
    random,
  );
  return tile && pick(random, suiting(tile));
}

/** Puts authored tiles in the middle of those places of a mosaic that have their mask and space for them. */
export function placeTiles(
  stencil: Stencil,
  tiles: readonly Piece[],
  mosaic: readonly MosaicPlace[],
  { params, random }: Carving,
): void {
  const pieces = [...stencil.pieces];
  const laid = mosaic.flatMap((place) => {
    const cornerOf = ({ width, height }: Size): Point => ({
      x: place.x + ((place.width - width) >> 1),
      y: place.y + ((place.height - height) >> 1),
    });
    const fits = (pose: Pose): boolean =>
      pose.width <= place.width &&
      pose.height <= place.height &&
      isVacant(stencil, pose, cornerOf(pose), 0) &&
      !overlapsAny(pieces, pose, cornerOf(pose)) &&
      keepsFromDoors(stencil, pose, cornerOf(pose));
    const pose = drawTile(tiles, place.mask, fits, random);
    return pose ? [{ pose, corner: cornerOf(pose) }] : [];
  });
  // Tiles may touch, so all are in before any gets a porch.
  for (const { pose, corner } of laid) stamp(stencil, pose, corner);
  for (const { pose, corner } of laid) openEntrances(stencil, pose, corner, params.corridorWidth);
}
