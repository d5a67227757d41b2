import { type Point, type Rect, Tile } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import type { Door } from '../layout.ts';
import type { Params } from '../params/declaration.ts';
import type { DigReason } from '../record.ts';
import type { Carving, Rock } from '../rock.ts';
import { type ChamberKit, chamberKit } from './chamber-kit.ts';
import { advanced, type Face, roomAhead, stretch } from './face.ts';
import { Hollows, LONGEST_LOOK } from './hollows.ts';

/** A loop that saves fewer steps than this, counted along the wall, is not worth a breach. */
const SHORTEST_LOOP = 16;
/** The most loops that a room gets, for each tile of its area. */
const LOOPS_PER_TILE = 4.4 / 1000;
/** The part of the digging that is done before moles may merge. */
const MERGE_AFTER = 0.85;

/** The shortest side of a room in which moles can turn freely. */
export function sideToTurnIn({ corridorWidth }: Readonly<Params>): number {
  return 4 * corridorWidth + 3;
}

/** What the moles of one room share: the rock, the rules, and which of their networks have met. */
export class Warren {
  readonly rock: Rock;
  readonly hollows: Hollows;
  readonly kit: ChamberKit;
  readonly params: Params;
  readonly random: Random;
  /** Every place where a mole stopped to choose a way. */
  readonly stops: Point[] = [];
  /** For each mole's id, the network that it belongs to. */
  private readonly networkOf = [0, 1, 2, 3, 4];
  private tilesWanted: number;
  /** The tiles that a sketch or a piece has decided, if there are any. */
  private fixed: Hollows | null = null;
  /** No full run is filled in again, so no rock is dug twice. */
  readonly keepsDeadEnds: boolean;
  /** With no space to turn in, moles may go straight on for any length, and sidestep by as little as one tile. */
  readonly squeezes: boolean;
  networks = 0;
  loopsWanted: number;

  constructor(
    rock: Rock,
    { params, random, scratch }: Pick<Carving, 'params' | 'random' | 'scratch'>,
    { keepsDeadEnds, squeezes }: Pick<Warren, 'keepsDeadEnds' | 'squeezes'>,
  ) {
    this.rock = rock;
    this.hollows = new Hollows(rock, scratch.hollows);
    this.kit = chamberKit(params.corridorWidth, params.widestOpen);
    this.params = params;
    this.random = random;
    this.keepsDeadEnds = keepsDeadEnds;
    this.squeezes = squeezes;
    this.tilesWanted = params.dugShare * rock.width * rock.height;
    this.loopsWanted = Math.ceil(params.loops * LOOPS_PER_TILE * rock.width * rock.height);
  }

  get isFinished(): boolean {
    return this.networks === 1 && this.rock.open >= this.tilesWanted;
  }

  /** Moles that met at once would give a short cut from door to door. */
  get wantsMerge(): boolean {
    return this.networks > 1 && this.rock.open >= this.tilesWanted * MERGE_AFTER;
  }

  /** Has the moles leave `fixed` alone, and dig their share of the other tiles. Floor that is there counts as a tunnel. */
  digRound(fixed: Hollows, undecided: number): void {
    this.fixed = fixed;
    this.hollows.copy(this.rock);
    this.tilesWanted = this.rock.open + this.params.dugShare * undecided;
  }

  /** Returns the id for its moles. */
  addNetwork(): number {
    const id = ++this.networks;
    this.networkOf[id] = id;
    return id;
  }

  /** How many strips can be dug before the border, or before anything that is fixed. */
  roomAhead(face: Face): number {
    const toBorder = roomAhead(this.rock, face);
    return this.fixed ? Math.min(toBorder, this.fixed.solidAhead(face, 0, LONGEST_LOOK)) : toBorder;
  }

  /** Each door starts a network of its own. */
  openDoor(door: Door, mole: number): void {
    this.rock.openDoor(door, mole);
    this.hollows.set({ x: door.x, y: door.y, width: door.width, height: door.height }, true);
    this.networks++;
  }

  dig(rect: Rect, mole: number, reason: DigReason): void {
    this.rock.dig(rect, mole, reason);
    this.hollows.set(rect, true);
  }

  refill(rect: Rect): void {
    this.rock.refill(rect);
    this.hollows.set(rect, false);
  }

  /** Breaks through to another network, if one lies straight ahead. */
  merge(face: Face, mole: number): boolean {
    // A merge may come closer to other tunnels than the margin, or moles would pass each other by.
    const thickness = this.thicknessAt(face, 1);
    if (thickness === 0) return false;
    const { rock, networkOf } = this;
    const { x, y } = advanced(face, thickness);
    const other = rock.diggers[y * rock.width + x];
    const joining = networkOf[other];
    if (joining === networkOf[mole] || joining === 0) return false;
    for (let id = 1; id < networkOf.length; id++) if (networkOf[id] === joining) networkOf[id] = networkOf[mole];
    this.networks--;
    this.dig(stretch(face, thickness), mole, 'merge');
    rock.record?.({ type: 'merge', mole, other, x, y });
    return true;
  }

  /** Breaks through to the mole's own network, if the walk round to it is long. */
  loop(face: Face, mole: number): boolean {
    const { rock, networkOf } = this;
    const thickness = this.thicknessAt(face, this.params.wallMargin);
    if (thickness === 0) return false;
    const { x, y } = advanced(face, thickness);
    if (networkOf[rock.diggers[y * rock.width + x]] !== networkOf[mole]) return false;
    if (isShortWalk(rock, face, y * rock.width + x)) return false;
    this.loopsWanted--;
    this.dig(stretch(face, thickness), mole, 'loop');
    return true;
  }

  /** The thickness of the wall ahead, or 0 unless a breach would come out squarely into a space as wide as itself. */
  private thicknessAt(face: Face, flank: number): number {
    const far = 2 * (this.params.wallMargin + face.span) + 1;
    const thickness = this.hollows.solidAhead(face, flank, far);
    if (thickness === 0 || thickness === far || (this.fixed && this.roomAhead(face) < thickness)) return 0;
    return this.hollows.isOpen(stretch(advanced(face, thickness), face.span)) ? thickness : 0;
  }
}

/** Walks from the face with one hand on the wall, then with the other, and tells whether either soon reaches `goal`. */
function isShortWalk({ tiles, width }: Rock, face: Face, goal: number): boolean {
  for (let hand = -1; hand <= 1; hand += 2) {
    let { dx, dy } = face.heading;
    let at = (face.y - dy) * width + face.x - dx;
    // (dx, dy) points at the wall. Turn from it until the way is open, step, and turn back towards it.
    for (let steps = 0, turns = 0; steps < SHORTEST_LOOP && turns < 4; ) {
      const next = at + Math.imul(dy, width) + dx;
      const open = tiles[next] === Tile.Floor;
      const turn = open ? -hand : hand;
      const turned = Math.imul(dy, -turn);
      dy = Math.imul(dx, turn);
      dx = turned;
      turns = open ? 0 : turns + 1;
      if (!open) continue;
      if (next === goal) return true;
      at = next;
      steps++;
    }
  }
  return false;
}
