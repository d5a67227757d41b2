import type { Size } from '../../core/grid.ts';
import { between, takeAny } from '../../core/random.ts';
import { SIDES, sidesOf } from '../../core/sides.ts';
import { type Carving, doorAt, Rock } from '../rock.ts';
import { advanced, type Face, faceOf, roomAhead, stretch } from './face.ts';
import { Mole } from './mole.ts';
import { shapeWalls } from './shaping.ts';
import { sideToTurnIn, Warren } from './warren.ts';

/** Moles refill what led nowhere and may dig it again, so their turns need a limit. */
const TURNS_PER_TILE = 1;

/** Sets a mole going from each door. Returns null if their tunnels never all met. */
export function digTunnels(size: Size, carving: Carving, isDogged = false): Rock | null {
  const { mask, params, random, record } = carving;
  const rock = new Rock(size, record);
  const squeezes = isDogged && Math.min(size.width, size.height) < sideToTurnIn(params);
  const warren = new Warren(rock, carving, { keepsDeadEnds: isDogged, squeezes });
  const span = params.corridorWidth;
  const moles = sidesOf(mask).map((side, index) => {
    const length = side.dx === 0 ? rock.width : rock.height;
    // Two doors near one corner would leave their moles no room, and the walk between them no length.
    const corner = Math.min(Math.max(1 + span + params.wallMargin, length >> 2), (length - span) >> 1);
    const offset = between(random, corner, length - span - corner);
    const mole = new Mole(warren, index + 1);
    mole.enter(doorAt(rock, side, { offset, span }));
    return mole;
  });
  return runMoles(warren, moles, carving) ? rock : null;
}

/** Lets the moles dig in turn, then opens loops and shapes the walls. Returns whether their networks all met. */
export function runMoles(warren: Warren, moles: readonly Mole[], carving: Carving): boolean {
  const { rock } = warren;
  for (let turns = TURNS_PER_TILE * rock.width * rock.height, busy = true; busy && turns > 0; turns--) {
    busy = false;
    for (const mole of moles) {
      if (!mole.isAlive) continue;
      mole.takeTurn();
      carving.turns++;
      busy = true;
    }
  }

  breachWhile(
    warren,
    () => warren.networks > 1,
    (face, mole) => warren.merge(face, mole),
  );
  if (warren.networks > 1) return false;
  breachWhile(
    warren,
    () => warren.loopsWanted > 0,
    (face, mole) => warren.loop(face, mole),
  );
  shapeWalls(warren);
  return true;
}

/**
 * For rooms where digging as usual gets nowhere. A mole that fills its dead ends in can dig the same pocket of rock
 * for ever, and one in a narrow room may find no space to turn in. These moles leave their dead ends, and squeeze on.
 */
export function digDoggedly(size: Size, carving: Carving): Rock | null {
  return digTunnels(size, carving, true);
}

/** Tries the walls round each stop once more, now that all the digging is done. */
function breachWhile(warren: Warren, isWanted: () => boolean, breach: (face: Face, mole: number) => boolean): void {
  if (!isWanted()) return;
  const { rock, hollows, random, params } = warren;
  const span = params.corridorWidth;
  const left = [...warren.stops];
  while (left.length > 0 && isWanted()) {
    const stop = takeAny(random, left);
    const { x, y } = stop;
    if (!hollows.isOpen({ x, y, width: span, height: span })) continue;
    for (const side of SIDES) if (breach(faceOf(stop, side, span), rock.diggers[y * rock.width + x])) break;
  }
}

/** The route that cannot fail: a cross through the centre, with a door at the end of some of its arms. */
export function digStraight(size: Size, { mask, params, record }: Carving): Rock {
  const rock = new Rock(size, record);
  const span = params.corridorWidth;
  const centre = { x: (rock.width - span) >> 1, y: (rock.height - span) >> 1 };
  for (const side of SIDES) {
    const outward = advanced(faceOf(centre, side, span), -span);
    if (mask & side.bit) rock.openDoor(doorAt(rock, side, { offset: side.dx === 0 ? centre.x : centre.y, span }), 1);
    rock.dig(stretch(outward, roomAhead(rock, outward)), 1, 'last resort');
  }
  return rock;
}
