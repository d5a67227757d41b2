import type { BiomeName } from '../../content/biomes.ts';
import type { Point, Rect, Size } from '../../core/grid.ts';
import { between, pick, pickWeighted, type Random } from '../../core/random.ts';
import { SIDE_BY_NAME } from '../../core/sides.ts';
import { maskOf } from '../layout.ts';
import type { Carving, MosaicPlace } from '../rock.ts';
import { FREE, Hold, OPEN } from './letters.ts';
import { type Piece, withOpenEntrances } from './piece.ts';
import { beyond, doorsIn, insideOf, type Stencil } from './stencil.ts';

/** A room draws one piece for each so many of its tiles. */
const TILES_PER_DRAW = 800;
const TRIES = 60;
/** What a mole needs between an entrance and the border to turn in, beside its own width. */
const ELBOW_ROOM = 3;
/** The steps from a door to a piece's squads and lava pockets, and to its deadly ground and props, as in any room. */
const FROM_DOORS: readonly [RegExp, number][] = [
  [/[ewgipL^]/g, 6],
  [/[:=IKbus]/g, 4],
];

/** A piece, turned one way. */
interface Pose extends Size {
  name: string;
  rows: readonly string[];
  /** The sides that have an entrance. */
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

/** By the rows that they are of, as turning costs more than placing. */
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

/** Whether the piece would cover nothing that is fixed, with `rim` tiles round it that can be dug. */
function isVacant(stencil: Stencil, { x, y, width, height }: Rect, rim: number): boolean {
  for (let row = Math.max(y - rim, 0); row < Math.min(y + height + rim, stencil.height); row++) {
    for (let column = Math.max(x - rim, 0); column < Math.min(x + width + rim, stencil.width); column++) {
      const index = row * stencil.width + column;
      const isCovered = row >= y && row < y + height && column >= x && column < x + width;
      if (isCovered ? stencil.marks[index] !== FREE : stencil.holdAt(index) > Hold.Safe) return false;
    }
  }
  const isApart = (other: Rect): boolean =>
    other.x >= x + width || x >= other.x + other.width || other.y >= y + height || y >= other.y + other.height;
  return stencil.pieces.every(isApart);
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

function stamp(stencil: Stencil, pose: Pose, { x, y }: Point, span: number): void {
  const { name, rows, width, height } = pose;
  stencil.draw(withOpenEntrances(rows), { x, y });
  stencil.pieces.push({ name, x, y, width, height });
  for (const drawn of doorsIn(rows)) {
    const entrance = { ...drawn, x: x + drawn.x, y: y + drawn.y };
    const outside = beyond(entrance, SIDE_BY_NAME[entrance.side]);
    stencil.entrances.push(...stencil.tilesOf({ ...outside, x: entrance.x, y: entrance.y }));
    for (const index of stencil.tilesOf(insideOf(entrance))) stencil.fix(index, OPEN);
    stencil.addPorch(outside, span);
  }
}

function tryAt(stencil: Stencil, pose: Pose, corner: Point, span: number): boolean {
  const { width, height } = pose;
  if (!isVacant(stencil, { ...corner, width, height }, span) || !keepsFromDoors(stencil, pose, corner)) return false;
  stamp(stencil, pose, corner, span);
  return true;
}

/** Puts each piece somewhere, turned any way that it allows. One that finds no place is left out. */
export function placePieces(stencil: Stencil, pieces: readonly Piece[], { params, random }: Carving): void {
  const span = params.corridorWidth;
  for (const piece of pieces) {
    const poses = posesIn(stencil, piece, span);
    for (let tries = 0; tries < TRIES && poses.length > 0; tries++) {
      const pose = pick(random, poses);
      const along = (spare: number): number => {
        const inset = Math.min(span + (tries < TRIES / 2 ? ELBOW_ROOM : 1), spare >> 1);
        return between(random, inset, spare - inset);
      };
      const corner = { x: along(stencil.width - pose.width), y: along(stencil.height - pose.height) };
      if (tryAt(stencil, pose, corner, span)) break;
    }
  }
}

/** Puts authored tiles in the middle of those places of a mosaic that have their mask and space for them. */
export function placeTiles(
  stencil: Stencil,
  tiles: readonly Piece[],
  mosaic: readonly MosaicPlace[],
  { params, random }: Carving,
): void {
  for (const place of tiles.length > 0 ? mosaic : []) {
    const cornerOf = ({ width, height }: Size): Point => ({
      x: place.x + ((place.width - width) >> 1),
      y: place.y + ((place.height - height) >> 1),
    });
    const fits = (pose: Pose): boolean =>
      pose.mask === place.mask && pose.width <= place.width && pose.height <= place.height;
    const suited = tiles.filter((tile) => posesOf(tile).some(fits));
    for (const tile of lottery(suited, random)) {
      const pose = pick(random, posesOf(tile).filter(fits));
      tryAt(stencil, pose, cornerOf(pose), params.corridorWidth);
    }
  }
}
