import { flood, regions } from '../core/flood.ts';
import { isBorder, openSquares, type Point, pointAt, type Rect } from '../core/grid.ts';
import { CHAMBER_SIDE } from './figures.ts';
import type { AnyRoom } from './layout.ts';
import { requireLayout } from './layout-guards.ts';

export type RegionKind = 'chamber' | 'corridor' | 'deadEnd';

/** A part of a room's floor, within its bounds. */
export interface Region extends Rect {
  kind: RegionKind;
  tiles: Point[];
  /** The regions that it touches, as indexes into the list that it is in. */
  neighbours: number[];
  /** The doors that are in it, as indexes into the room's `doors`. */
  doors: number[];
}

/** The widest passage that can be a dead end. */
const WIDEST = 4;
/** A bay that is no deeper than this belongs to whatever it opens on. */
const BAY = 2;

/**
 * Wears away the ends of passages, a strip at a time, until only chambers, doors and the ways between them are left.
 * Returns 1 for each tile that went.
 */
function wearDeadEnds(room: AnyRoom, floor: Uint8Array, isKept: (index: number) => boolean): Uint8Array {
  const { width } = room;
  const left = floor.slice();
  const stripAt = (index: number, along: number): number[] => {
    const strip = [index];
    while (left[strip[0] - along] && strip.length <= WIDEST) strip.unshift(strip[0] - along);
    while (left[strip[strip.length - 1] + along] && strip.length <= WIDEST) strip.push(strip[strip.length - 1] + along);
    return strip;
  };
  const waysOut = (strip: number[], across: number): number =>
    strip.filter((i, n) => left[i + across] && !(n > 0 && left[strip[n - 1] + across])).length;
  const waiting = [...floor.keys()].filter((i) => floor[i] && !isKept(i));
  for (const index of waiting) {
    for (const [along, across] of [
      [1, width],
      [width, 1],
    ]) {
      if (!left[index]) break;
      const strip = stripAt(index, along);
      if (strip.length > WIDEST || strip.some(isKept) || waysOut(strip, across) + waysOut(strip, -across) !== 1)
        continue;
      for (const i of strip) left[i] = 0;
      waiting.push(...strip.flatMap((i) => [i - across, i + across]));
    }
  }
  return floor.map((open, i) => open - left[i]);
}

/** For each walkable tile the index of its region, and -1 for the rest; and each region's kind. */
function divide(room: AnyRoom): { owners: Int32Array; kinds: RegionKind[]; beside(index: number): number[] } {
  const { width, tiles } = room;
  const squares = openSquares(room);
  const floor = tiles.map((_, i) => Number(squares[i] > 0));
  const owners = new Int32Array(tiles.length).fill(-1);
  const kinds: RegionKind[] = [];
  const beside = (i: number): number[] =>
    [i - width, i + width, i % width > 0 ? i - 1 : -1, (i + 1) % width > 0 ? i + 1 : -1].filter((next) => floor[next]);
  const partsOf = (members: Uint8Array): Int32Array[] => regions(width, members, { diagonally: false });
  const add = (kind: RegionKind, part: Iterable<number>): void => {
    for (const index of part) if (owners[index] < 0) owners[index] = kinds.length;
    kinds.push(kind);
  };

  // A square is known by its lower right corner, which no other chamber may take from it.
  const cores = partsOf(floor.map((_, i) => Number(squares[i] >= CHAMBER_SIDE)));
  for (const core of cores) add('chamber', core);
  for (const corner of cores.flatMap((core) => [...core])) {
    for (let n = 0; n < CHAMBER_SIDE * CHAMBER_SIDE; n++) {
      const index = corner - Math.floor(n / CHAMBER_SIDE) * width - (n % CHAMBER_SIDE);
      if (owners[index] < 0) owners[index] = owners[corner];
    }
  }

  const isKept = (i: number): boolean => owners[i] >= 0 || isBorder(room, i % width, (i / width) | 0);
  const worn = wearDeadEnds(room, floor, isKept);
  const stepsFrom = (holds: (index: number) => boolean): Int32Array =>
    flood(
      width,
      floor,
      [...floor.keys()].filter((i) => floor[i] && holds(i)),
    );
  const fromChambers = stepsFrom((i) => owners[i] >= 0);
  for (const part of partsOf(floor.map((open, i) => open & Number(!worn[i] && owners[i] < 0)))) {
    const chambers = new Set([...part].flatMap(beside).flatMap((i) => (owners[i] < 0 ? [] : owners[i])));
    if (chambers.size !== 1 || part.some((i) => fromChambers[i] > BAY)) add('corridor', part);
  }
  const fromWays = stepsFrom((i) => !worn[i]);
  for (const part of partsOf(worn)) if (part.some((i) => fromWays[i] > BAY)) add('deadEnd', part);

  const spreading = [...owners.keys()].filter((i) => owners[i] >= 0);
  for (const index of spreading) {
    for (const next of beside(index)) {
      if (owners[next] >= 0) continue;
      owners[next] = owners[index];
      spreading.push(next);
    }
  }
  return { owners, kinds, beside };
}

/** A room's chambers, corridors and dead ends, in that order. Each walkable tile is in exactly one. */
export function regionsOf(room: AnyRoom): Region[] {
  requireLayout('room', room, 'room');
  const { owners, kinds, beside } = divide(room);
  const members = kinds.map((): number[] => []);
  owners.forEach((owner, index) => void members[owner]?.push(index));
  return kinds.map((kind, owner) => {
    const tiles = members[owner].map((index) => pointAt(room, index));
    const x = tiles.reduce((least, at) => Math.min(least, at.x), Infinity);
    const right = tiles.reduce((most, at) => Math.max(most, at.x), 0);
    const { y } = tiles[0];
    const touched = new Set(members[owner].flatMap(beside).map((index) => owners[index]));
    touched.delete(owner);
    return {
      kind,
      x,
      y,
      width: right - x + 1,
      height: tiles[tiles.length - 1].y - y + 1,
      tiles,
      neighbours: [...touched].sort((a, b) => a - b),
      doors: [...room.doors.keys()].filter((n) => owners[room.doors[n].y * room.width + room.doors[n].x] === owner),
    };
  });
}
