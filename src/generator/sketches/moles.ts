import { regions } from '../../core/flood.ts';
import { pointAt } from '../../core/grid.ts';
import { shuffled } from '../../core/random.ts';
import { ALL_SIDES, opposite, SIDES, type Side } from '../../core/sides.ts';
import { Claims, Near } from '../population/carved-room.ts';
import type { Carving, Rock } from '../rock.ts';
import { faceOf, stretch } from '../tunnels/face.ts';
import { Hollows } from '../tunnels/hollows.ts';
import { Mole } from '../tunnels/mole.ts';
import { runMoles } from '../tunnels/tunnels.ts';
import { Warren } from '../tunnels/warren.ts';
import { FREE, Hold } from './letters.ts';
import type { Porch, Stencil } from './stencil.ts';

/** A tile's digger is one byte. Floor that gets no mole is joined afterwards. */
const MOST_NETWORKS = 255;
/** Along the edge of drawn floor, moles set out this many steps apart. */
const MOLES_APART = 12;

/** The way by which a mole could leave the open square at `index`, if there is one. */
function wayOut({ hollows, params, rock }: Warren, fixed: Hollows, index: number): Side | undefined {
  const span = params.corridorWidth;
  const corner = pointAt(rock, index);
  if (!hollows.isOpen({ ...corner, width: span, height: span })) return undefined;
  return SIDES.find((side) => fixed.isSolid(stretch(faceOf(corner, side, span), span + 1)));
}

/**
 * Sets a mole going from each door, from each entrance and from the edges of drawn floor. Those that start on one
 * stretch of floor are one network. Returns whether all the networks met.
 */
export function digRound(rock: Rock, stencil: Stencil, carving: Carving, isDogged: boolean): boolean {
  const { width, height, diggers } = rock;
  const fixed = new Hollows(rock, new Uint8Array(Hollows.bytesFor(rock)));
  fixed.copy({ width, height, tiles: stencil.marks.map((mark) => (mark === FREE ? 0 : mark)) });
  const warren = new Warren(rock, carving, { keepsDeadEnds: isDogged, squeezes: false });
  warren.digRound(fixed, stencil.undecided);

  const floor = stencil.where(Hold.Safe);
  const porches = new Map(stencil.porches.map((porch) => [porch.y * width + porch.x, porch]));
  const taken = new Claims(rock, carving.scratch);
  for (const porch of porches.values()) taken.claim(porch, MOLES_APART, Near.Door);
  const moles: Mole[] = [];
  // A piece is left by its entrances alone.
  for (const piece of stencil.pieces) taken.claimAround(piece, Near.Door);
  for (const part of regions(width, floor, { diagonally: false })) {
    if (warren.networks === MOST_NETWORKS) break;
    const starts: Porch[] = [...part].flatMap((index) => porches.get(index) ?? []);
    const edge = [...part].filter((index) => taken.isClear(index, Near.Door));
    for (const index of shuffled(carving.random, edge)) {
      const heading = taken.isClear(index, Near.Door) && wayOut(warren, fixed, index);
      if (!heading) continue;
      starts.push({ ...pointAt(rock, index), heading });
      taken.claim(pointAt(rock, index), MOLES_APART, Near.Door);
    }
    if (starts.length === 0) continue;
    const id = warren.addNetwork();
    for (const index of part) diggers[index] = id;
    for (const start of starts) {
      const mole = new Mole(warren, id);
      mole.startAt(start, start.heading, ALL_SIDES & ~opposite(start.heading).bit);
      moles.push(mole);
    }
  }
  return moles.length === 0 || runMoles(warren, moles, carving);
}
