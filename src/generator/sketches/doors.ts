import type { Size } from '../../core/grid.ts';
import { InputError } from '../../core/input-error.ts';
import { pick } from '../../core/random.ts';
import { ALL_SIDES, type Side, sidesOf } from '../../core/sides.ts';
import type { Door } from '../layout.ts';
import { type Carving, doorAt } from '../rock.ts';
import { Hold } from './letters.ts';
import { insideOf, runsAlong, type Sketch } from './stencil.ts';

const SIDE_WORDS = { N: 'north', W: 'west', E: 'east', S: 'south' };

const offsetOf = ({ x, y, side }: Door): number => (side === 'N' || side === 'S' ? x : y);
const lengthOf = (size: Size, side: Side): number => (side.dx === 0 ? size.width : size.height);

/** Each door of this width that a side could have: on `?`, and with space to stand behind it. */
function placesForDoor({ rows, stencil }: Sketch, side: Side, span: number): Door[] {
  return runsAlong(rows, side, '?').flatMap((run) =>
    Array.from({ length: lengthOf(run, side) - span + 1 }, (_, n) =>
      doorAt(stencil, side, { offset: offsetOf(run) + n, span }),
    ).filter((door) => stencil.tilesOf(insideOf(door), span).every((index) => stencil.holdAt(index) <= Hold.Safe)),
  );
}

export function hasPlaceForDoor(sketch: Sketch): boolean {
  return sidesOf(ALL_SIDES).some((side) => placesForDoor(sketch, side, 1).length > 0);
}

/** The mask of a sketch that draws no door: the one asked for, or else every side that has a place for one. */
export function sidesForDoors(sketch: Sketch, mask: number | undefined): number {
  const asked = sidesOf(mask ?? ALL_SIDES);
  const shut = asked.filter((side) => placesForDoor(sketch, side, 1).length === 0);
  if (mask === undefined ? shut.length < asked.length : shut.length === 0)
    return shut.reduce((left, { bit }) => left & ~bit, mask ?? ALL_SIDES);
  const door = mask === undefined ? 'a door' : `the ${SIDE_WORDS[shut[0].name]} door`;
  throw new InputError('sketch', `has no place for ${door}; draw + on its border, or leave ? there with space behind`);
}

/** A door for each side of the mask: the carver's own where the sketch allows it, and else one away from the corners. */
export function chooseDoors(sketch: Sketch, { mask, params, random }: Carving, carved: readonly Door[] = []): Door[] {
  if (sketch.doors.length > 0) return [...sketch.doors];
  return sidesOf(mask).map((side) => {
    const own = carved.find((door) => door.side === side.name);
    const same = own && placesForDoor(sketch, side, lengthOf(own, side)).find(({ x, y }) => x === own.x && y === own.y);
    if (same) return same;
    let places: Door[] = [];
    for (let span = params.corridorWidth; places.length === 0; span--) places = placesForDoor(sketch, side, span);
    const length = lengthOf(sketch.stencil, side);
    const central = places.filter((door) => Math.abs(2 * offsetOf(door) + lengthOf(door, side) - length) < length / 2);
    return pick(random, central.length > 0 ? central : places);
  });
}
