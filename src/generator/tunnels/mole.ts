import type { Point, Rect } from '../../core/grid.ts';
import { below, between, pick } from '../../core/random.ts';
import { ALL_SIDES, NORTH, opposite, SIDE_BY_NAME, SIDES, type Side, WEST } from '../../core/sides.ts';
import type { Door } from '../layout.ts';
import type { Chamber } from './chamber-kit.ts';
import { hollowChamber, SMALLEST_CHAMBER } from './chambers.ts';
import { advanced, type Face, faceOf, slid, stretch } from './face.ts';
import { LONGEST_LOOK } from './hollows.ts';
import type { Warren } from './warren.ts';

/** A place to dig on from: the top left tile of the square that the mole fills there. */
interface Stop extends Point {
  heading: Side;
  /** The ways not yet tried, as a mask. */
  untried: number;
  /** The length of the run that ends here. It is 0 once that run is known to lead somewhere. */
  run: number;
  /** How far the mole has come without a turn. */
  straight: number;
}

const LONGEST_STRAIGHT = 4;
const SHORTEST_DEAD_END = 9;
/** The length of tunnel between two chambers when `chambers` is one half. */
const CHAMBERS_APART = 14;
/** In a small room, tunnels that come first leave no space for chambers. */
const CHAMBERS_APART_IF_SMALL = 1.2;
const SMALL_ROOM = 650;

/** A way at right angles to `heading`. */
const across = (heading: Side): Side => (heading.dx === 0 ? WEST : NORTH);

/** Digs depth first. */
export class Mole {
  private readonly warren: Warren;
  private readonly id: number;
  private readonly span: number;
  private readonly trail: Stop[] = [];
  private readonly chambersApart: number;
  private sinceChamber: number;

  constructor(warren: Warren, id: number) {
    this.warren = warren;
    this.id = id;
    this.span = warren.params.corridorWidth;
    this.chambersApart = warren.rock.tiles.length < SMALL_ROOM ? CHAMBERS_APART_IF_SMALL : CHAMBERS_APART;
    this.sinceChamber = below(warren.random, CHAMBERS_APART / 2);
  }

  /** Opens a door, and stands just inside it. */
  enter(door: Door): void {
    const { warren, id, span } = this;
    warren.openDoor(door, id);
    const heading = opposite(SIDE_BY_NAME[door.side]);
    const porch = stretch({ x: door.x + heading.dx, y: door.y + heading.dy, heading, span }, span);
    warren.dig(porch, id, 'tunnel');
    this.startAt(porch, heading, ALL_SIDES & ~opposite(heading).bit);
  }

  /** Stands in the open, free to dig by the sides in the mask `ways`. */
  startAt({ x, y }: Point, heading: Side, ways: number): void {
    this.addStop({ x, y, heading, untried: ways, run: 0, straight: 0 });
  }

  /** Each step from where it started to where it is now, for a mole that digs no chambers. */
  get route(): Point[] {
    return this.trail.slice(1).flatMap(({ x, y, heading: { dx, dy } }, n) => {
      const from = this.trail[n];
      const length = Math.abs(x - from.x) + Math.abs(y - from.y);
      return Array.from({ length }, (_, step) => ({ x: from.x + dx * (step + 1), y: from.y + dy * (step + 1) }));
    });
  }

  get isAlive(): boolean {
    return this.trail.length > 0;
  }

  /** Digs once from the latest stop, or else goes back by one. */
  takeTurn(): void {
    const stop = this.trail[this.trail.length - 1];
    if (this.warren.isFinished) stop.untried = 0;
    while (stop.untried !== 0) {
      const heading = this.chooseWay(stop);
      stop.untried &= ~heading.bit;
      if (this.digOn(faceOf(stop, heading, this.span), heading === stop.heading ? stop.straight : 0)) return;
    }
    this.trail.pop();
    if (this.isAlive && (stop.run === 0 || this.keepsDeadEnd(stop))) this.trail[this.trail.length - 1].run = 0;
    this.warren.rock.record?.({ type: 'backtrack', mole: this.id, x: stop.x, y: stop.y });
  }

  private chooseWay({ heading, untried, straight }: Stop): Side {
    const { random, params } = this.warren;
    const turns = untried & ~heading.bit;
    if (turns === 0 || (turns !== untried && (straight === 0 || random() < params.straightness * 0.75))) return heading;
    const turn = across(heading);
    return turns === turn.bit || (turns & turn.bit && random() < 0.5) ? turn : opposite(turn);
  }

  private digOn(face: Face, straight: number): boolean {
    const { warren, span } = this;
    const { hollows, params, random } = warren;
    const { wallMargin, straightness, chambers } = params;
    if (warren.wantsMerge && warren.merge(face, this.id)) return true;

    const shortestRun = warren.squeezes ? 1 : span + 1;
    const toBorder = warren.roomAhead(face);
    // Long straights, above all along the border, make every room look the same.
    const mustTurn = !warren.squeezes && straight > LONGEST_STRAIGHT * (1 + 6 * straightness * straightness);
    if (toBorder < shortestRun || mustTurn) return false;
    const space = hollows.solidAhead(face, wallMargin, Math.min(toBorder + wallMargin, LONGEST_LOOK)) - wallMargin;
    if (space < shortestRun) return false;
    const isChamberDue = chambers > 0 && (this.sinceChamber + 1) * chambers > this.chambersApart * (1 - chambers);
    if (isChamberDue && space >= wallMargin + SMALLEST_CHAMBER) {
      const dug = hollowChamber(warren, face, { mole: this.id, space });
      if (dug) return this.addExits(dug.chamber, dug.bounds, face.heading);
    }

    const pitch = span + wallMargin;
    const wanted = between(random, random() < straightness * 3 ? pitch : span, pitch + Math.round(straightness * 5));
    // A sliver of rock at the end would be wasted, so the run takes it.
    const run = space <= wanted + span ? space : wanted;
    warren.dig(stretch(face, run), this.id, 'tunnel');
    this.sinceChamber += run;
    const { heading } = face;
    const { x, y } = stretch(advanced(face, run - span), span);
    this.addStop({ x, y, heading, untried: ALL_SIDES & ~opposite(heading).bit, run, straight: straight + run });
    return true;
  }

  private addStop(stop: Stop): void {
    this.trail.push(stop);
    this.warren.stops.push(stop);
  }

  private addExits(chamber: Chamber, bounds: Rect, entered: Side): true {
    const turn = this.warren.random() < 0.5 ? across(entered) : opposite(across(entered));
    // The last stop is the first to be tried, so the way straight on is the last resort.
    for (const heading of [entered, turn, opposite(turn)]) {
      const mouth = pick(this.warren.random, chamber.mouths[heading.bit]);
      const x = bounds.x + (heading.dx === 0 ? mouth : heading.dx > 0 ? bounds.width - this.span : 0);
      const y = bounds.y + (heading.dy === 0 ? mouth : heading.dy > 0 ? bounds.height - this.span : 0);
      this.addStop({
        x,
        y,
        heading,
        untried: heading.bit,
        run: 0,
        straight: heading === entered ? SMALLEST_CHAMBER : 0,
      });
    }
    this.sinceChamber = 0;
    return true;
  }

  /** A run that led nowhere becomes a loop if it can. If not, it is mostly filled in again. */
  private keepsDeadEnd(stop: Stop): boolean {
    const { warren, span } = this;
    const { hollows, params, random } = warren;
    const tip = faceOf(stop, stop.heading, span);
    const start = advanced(tip, -stop.run);
    // A merge or a loop may have opened one of its walls.
    const isBlind =
      hollows.isSolid(stretch(tip, 1)) &&
      hollows.isSolid(stretch(slid(start, 1, 1), stop.run)) &&
      hollows.isSolid(stretch(slid(start, -span, 1), stop.run));
    if (!isBlind) return true;
    if (warren.loopsWanted > 0) {
      for (const side of SIDES)
        if (side !== opposite(stop.heading) && warren.loop(faceOf(stop, side, span), this.id)) return true;
    }
    if (warren.keepsDeadEnds && stop.run >= span) return true;
    // A mere stub looks like a slip, so it takes a high setting to leave one.
    const isStub = stop.run + this.trail[this.trail.length - 1].run < SHORTEST_DEAD_END || stop.run < span + 2;
    if (random() < (isStub ? 2 * params.deadEnds - 1 : params.deadEnds)) return true;
    warren.refill(stretch(start, stop.run));
    return false;
  }
}
