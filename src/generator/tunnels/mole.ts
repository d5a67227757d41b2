import type { Point, Rect } from '../../core/grid.ts';
import { below, between, pick } from '../../core/random.ts';
import { ALL_SIDES, EAST, NORTH, opposite, SIDE_BY_NAME, SIDES, type Side, SOUTH, WEST } from '../../core/sides.ts';
import type { Door } from '../layout.ts';
import { type Chamber, type ChamberKit, chamberKit } from './chambers.ts';
import { advanced, type Face, faceOf, roomAhead, slid, solidAhead, stretch } from './face.ts';
import type { Warren } from './warren.ts';

/** A place to dig on from: the top left tile of the square that the mole fills there. */
interface Stop extends Point {
  heading: Side;
  /** The ways not yet tried, as a mask. */
  untried: number;
  /** The length of the run that ends here, or 0 at a door or a chamber. */
  run: number;
  /** How far the mole has come without a turn. */
  straight: number;
}

const SMALLEST_CHAMBER = 4;
const LONGEST_STRAIGHT = 4;
const SHORTEST_DEAD_END = 9;

/** Digs depth first from one door. */
export class Mole {
  private readonly warren: Warren;
  private readonly id: number;
  private readonly span: number;
  private readonly kit: ChamberKit;
  private readonly trail: Stop[] = [];
  private sinceChamber: number;

  constructor(warren: Warren, id: number, door: Door) {
    const { rock, params, random } = warren;
    this.warren = warren;
    this.id = id;
    this.span = params.corridorWidth;
    this.kit = chamberKit(this.span, params.widestOpen);
    this.sinceChamber = below(random, 8);
    warren.networks++;

    rock.openDoor(door, id);
    const heading = opposite(SIDE_BY_NAME[door.side]);
    const porch = stretch({ x: door.x + heading.dx, y: door.y + heading.dy, heading, span: this.span }, this.span);
    rock.dig(porch, id, 'tunnel');
    this.addStop({ x: porch.x, y: porch.y, heading, untried: ALL_SIDES & ~opposite(heading).bit, run: 0, straight: 0 });
  }

  get isAlive(): boolean {
    return this.trail.length > 0;
  }

  /** Digs once from the latest stop, or else goes back by one. */
  takeTurn(): void {
    const stop = this.trail[this.trail.length - 1];
    while (stop.untried !== 0 && !this.warren.isFinished) {
      const heading = this.chooseWay(stop);
      stop.untried &= ~heading.bit;
      if (this.digOn(faceOf(stop, heading, this.span), heading === stop.heading ? stop.straight : 0)) return;
    }
    this.trail.pop();
    if (stop.run > 0) this.leave(stop);
    this.warren.rock.record?.({ type: 'backtrack', mole: this.id, x: stop.x, y: stop.y });
  }

  private chooseWay({ heading, untried, straight }: Stop): Side {
    const { random, params } = this.warren;
    const turns = untried & ~heading.bit;
    if (turns === 0 || (turns !== untried && (straight === 0 || random() < params.straightness * 0.75))) return heading;
    const first = heading.dx === 0 ? WEST : NORTH;
    return turns === first.bit || (turns & first.bit && random() < 0.5) ? first : opposite(first);
  }

  private digOn(face: Face, straight: number): boolean {
    const { warren, span } = this;
    const { rock, params, random } = warren;
    const margin = params.wallMargin;
    const pitch = span + margin;
    const wanted = between(
      random,
      params.straightness * 3 > random() ? pitch : span,
      pitch + Math.round(params.straightness * 5),
    );
    const far = wanted + pitch + margin;
    const solid = solidAhead(rock, face, { flank: margin, far });
    if (solid < far && warren.wantsMerge && warren.merge(face, this.id)) return true;
    // Long straights, above all along the border, make every room look the same.
    if (straight > LONGEST_STRAIGHT * (1 + 6 * params.straightness * params.straightness)) return false;

    const space = Math.min(solid - margin, roomAhead(rock, face));
    if (space < span) return false;
    if (space >= margin + SMALLEST_CHAMBER && this.wantsChamber() && this.tryChambers(face)) return true;
    // Rock too thin for another tunnel would be wasted, so the run takes it.
    this.tunnel(face, space - wanted < pitch && space <= wanted + span ? space : wanted, straight);
    return true;
  }

  private tunnel(face: Face, length: number, straight: number): void {
    const { heading, span } = face;
    this.warren.rock.dig(stretch(face, length), this.id, 'tunnel');
    this.sinceChamber += length;
    const { x, y } = stretch(advanced(face, length - span), span);
    this.addStop({
      x,
      y,
      heading,
      untried: ALL_SIDES & ~opposite(heading).bit,
      run: length,
      straight: straight + length,
    });
  }

  private addStop(stop: Stop): void {
    this.trail.push(stop);
    this.warren.stops.push(stop);
  }

  private wantsChamber(): boolean {
    const { chambers } = this.warren.params;
    return this.sinceChamber * chambers >= 14 * (1 - chambers) && chambers > 0;
  }

  private tryChambers(face: Face): boolean {
    const { random, params } = this.warren;
    const family = random() < params.roundness ? 'round' : 'square';
    const small = this.kit.small[family];
    if (small.length === 0) return false;
    const porch = params.wallMargin;
    return (
      this.tryChamber(face, pick(random, this.kit[family]), porch + below(random, 3)) ||
      this.tryChamber(face, pick(random, small), porch)
    );
  }

  /** Digs a short tunnel with the chamber at its end, as nearly centred as there is room for. */
  private tryChamber(face: Face, chamber: Chamber, porch: number): boolean {
    const { rock, params } = this.warren;
    const margin = params.wallMargin;
    const upright = face.heading.dx === 0;
    const front = advanced(face, porch);
    for (const mouth of chamber.mouths[opposite(face.heading).name]) {
      const site = stretch(
        slid(front, -mouth, upright ? chamber.width : chamber.height),
        upright ? chamber.height : chamber.width,
      );
      if (!rock.holds(site)) continue;
      const { x, y, width, height } = site;
      if (!rock.isSolid({ x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }))
        continue;
      rock.dig(stretch(face, porch), this.id, 'tunnel');
      for (const run of chamber.runs)
        rock.dig({ x: x + run.x, y: y + run.y, width: run.width, height: 1 }, this.id, 'chamber');
      this.addExits(chamber, site, face.heading);
      this.sinceChamber = 0;
      return true;
    }
    return false;
  }

  private addExits(chamber: Chamber, site: Rect, entered: Side): void {
    const turn = entered.dx === 0 ? pick(this.warren.random, [WEST, EAST]) : pick(this.warren.random, [NORTH, SOUTH]);
    // The last stop is the first to be tried, so the way straight on is the last resort.
    for (const heading of [entered, turn, opposite(turn)]) {
      const [mouth] = chamber.mouths[heading.name];
      const x = site.x + (heading.dx === 0 ? mouth : heading.dx > 0 ? site.width - this.span : 0);
      const y = site.y + (heading.dy === 0 ? mouth : heading.dy > 0 ? site.height - this.span : 0);
      this.addStop({
        x,
        y,
        heading,
        untried: heading.bit,
        run: 0,
        straight: heading === entered ? SMALLEST_CHAMBER : 0,
      });
    }
  }

  /** A run that led nowhere becomes a loop if it can. If not, it is mostly filled in again. */
  private leave(stop: Stop): void {
    const { warren, span, id } = this;
    const { rock, params, random } = warren;
    const tip = faceOf(stop, stop.heading, span);
    const start = advanced(tip, -stop.run);
    const isBlind =
      rock.isSolid(stretch(tip, 1)) &&
      rock.isSolid(stretch(slid(start, -1, 1), stop.run)) &&
      rock.isSolid(stretch(slid(start, span, 1), stop.run));
    if (!isBlind) return;
    if (warren.loopsWanted > 0) {
      for (const side of SIDES)
        if (side !== opposite(stop.heading) && warren.loop(faceOf(stop, side, span), id)) return;
    }
    // A mere stub looks like a slip, so it takes a high setting to leave one.
    const isStub = stop.run + this.trail[this.trail.length - 1].run < SHORTEST_DEAD_END || stop.run < span + 2;
    if (random() >= (isStub ? 2 * params.deadEnds - 1 : params.deadEnds)) rock.refill(stretch(start, stop.run));
  }
}
