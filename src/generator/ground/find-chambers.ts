import { openSquares, type Rect, Tile } from '../../core/grid.ts';
import { type CarvedRoom, Near } from '../population/carved-room.ts';

/** The sides of the open squares that a chamber may start from. The least is a stretch of broad tunnel. */
const LEAST_SIDE = 3;
const GREATEST_SIDE = 7;
/** A larger space counts as several chambers, as a fight is to fit on the screen. */
const LONGEST = 10;
const LEAST_AREA = 15;

function isFree({ room: { tiles }, claims }: CarvedRoom, first: number, step: number, count: number): boolean {
  for (let i = first, left = count; left > 0; i += step, left--) {
    if (tiles[i] < Tile.Floor || tiles[i] === Tile.Door || !claims.isClear(i, Near.Chamber)) return false;
  }
  return true;
}

/** Pushes each side of an open square outward for as long as it meets only floor. */
function widen(carved: CarvedRoom, rect: Rect): Rect {
  const { width } = carved.room;
  const at = (dx: number, dy: number): number => (rect.y + dy) * width + rect.x + dx;
  while (rect.width < LONGEST && isFree(carved, at(rect.width, 0), width, rect.height)) rect.width++;
  for (; rect.width < LONGEST && isFree(carved, at(-1, 0), width, rect.height); rect.x--) rect.width++;
  while (rect.height < LONGEST && isFree(carved, at(0, rect.height), 1, rect.width)) rect.height++;
  for (; rect.height < LONGEST && isFree(carved, at(0, -1), 1, rect.width); rect.y--) rect.height++;
  return rect;
}

/** Open rectangles that lie apart, the roomiest first. They are read from the tiles, so any carver's rooms have them. */
export function findChambers(carved: CarvedRoom): Rect[] {
  const { room, survey, claims } = carved;
  const { width } = room;
  const squares = openSquares(room);
  const cornersBySide: number[][] = [];
  for (let side = 0; side <= GREATEST_SIDE; side++) cornersBySide.push([]);
  for (let n = 0; n < survey.count; n++) {
    const corner = survey.order[n];
    if (squares[corner] >= LEAST_SIDE) cornersBySide[Math.min(squares[corner], GREATEST_SIDE)].push(corner);
  }
  const chambers: Rect[] = [];
  for (let side = GREATEST_SIDE; side >= LEAST_SIDE; side--) {
    for (const corner of cornersBySide[side]) {
      const first = corner - (side - 1) * (width + 1);
      if (!claims.isClear(corner, Near.Chamber)) continue;
      if (!isFree(carved, first, 1, side) || !isFree(carved, first, width, side)) continue;
      const chamber = widen(carved, { x: first % width, y: (first / width) | 0, width: side, height: side });
      if (chamber.width * chamber.height < LEAST_AREA) continue;
      chambers.push(chamber);
      claims.claimAround(chamber, Near.Chamber);
    }
  }
  return chambers;
}
