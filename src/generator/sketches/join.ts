import { regions, UNREACHED } from '../../core/flood.ts';
import { pointAt, Tile } from '../../core/grid.ts';
import { below, type Random, whim } from '../../core/random.ts';
import type { Rock } from '../rock.ts';
import { FREE, Hold } from './letters.ts';
import type { Stencil } from './stencil.ts';

/** Floor that the sketch has cut off is joined again if it has this many tiles. Less is filled in. */
const WORTH_JOINING = 16;
/** A shorter tunnel with one way into it is no place for an entrance to lead to. */
const LONGEST_STUB = 20;
/** Rock is harder in some patches than in others, by up to this much, so that a way through it bends. */
const HARDEST = 3;

interface Errand {
  /** The side of the square that digs. Its place is its top left tile. */
  span: number;
  /** 1 for each tile that it may cover. */
  allowed: Uint8Array;
  /** Places, in groups. One of each group is to be reached. */
  goals: readonly ArrayLike<number>[];
  starts: readonly number[];
}

/** Digs the cheapest way from what is joined to the nearest goal that is not, until none is left in reach. */
function connect(rock: Rock, { span, allowed, goals, starts }: Errand, salt: number): void {
  const { tiles, width } = rock;
  const groupAt = new Int32Array(tiles.length).fill(-1);
  goals.forEach((places, group) => {
    for (let n = 0; n < places.length; n++) groupAt[places[n]] = group;
  });
  const met = new Set([-1]);
  const costs = new Int32Array(tiles.length).fill(UNREACHED);
  const cameFrom = new Int32Array(tiles.length);

  const toll = (place: number): number => {
    let solid = 0;
    for (let row = place; row < place + span * width; row += width) {
      for (let i = row; i < row + span; i++) {
        if (!allowed[i]) return UNREACHED;
        if (tiles[i] === Tile.Wall) solid++;
      }
    }
    if (solid === 0) return 0;
    const patch = ((place % width) >> 2) + ((place / width) >> 2) * width;
    return solid + Math.round(whim(salt + patch) * HARDEST);
  };
  /** The places to go on from, by their cost. */
  const waiting = [starts.filter((start) => toll(start) === 0)];
  for (const start of waiting[0]) costs[start] = 0;
  const reach = (place: number, from: number): void => {
    if (costs[place] <= costs[from]) return;
    const cost = costs[from] + toll(place);
    if (cost >= costs[place]) return;
    costs[place] = cost;
    cameFrom[place] = from;
    waiting[cost] ??= [];
    waiting[cost].push(place);
  };

  for (let cost = 0; cost < waiting.length && met.size <= goals.length; ) {
    const place = waiting[cost]?.pop();
    if (place === undefined) cost++;
    else if (costs[place] !== cost) continue;
    else if (cost > 0 && !met.has(groupAt[place])) {
      for (let at = place; costs[at] > 0; at = cameFrom[at]) {
        if (toll(at) > 0) rock.dig({ ...pointAt(rock, at), width: span, height: span }, 0, 'join');
        costs[at] = 0;
        waiting[0].push(at);
      }
      cost = 0;
    } else {
      met.add(groupAt[place]);
      reach(place - width, place);
      reach(place - 1, place);
      reach(place + 1, place);
      reach(place + width, place);
    }
  }
}

/** The stretches of safe floor that hang together within `allowed`. */
function floorsIn({ tiles, width }: Rock, allowed: Uint8Array): Int32Array[] {
  const floor = new Uint8Array(tiles.length);
  for (let i = 0; i < floor.length; i++) floor[i] = allowed[i] & +(tiles[i] === Tile.Floor);
  return regions(width, floor, { diagonally: false });
}

/** An entrance that opens on a mere stub gets a way to the nearest floor outside its piece. */
function leadOn(rock: Rock, stencil: Stencil, { span, salt }: { span: number; salt: number }): void {
  const allowed = stencil.where(Hold.Free, Hold.Safe);
  for (const { x, y, width, height } of stencil.pieces)
    for (let row = y; row < y + height; row++) allowed.fill(0, row * rock.width + x, row * rock.width + x + width);
  const porches = new Set(stencil.porches.map(({ x, y }) => y * rock.width + x));
  const goals: Int32Array[] = [];
  const starts: Int32Array[] = [];
  for (const part of floorsIn(rock, allowed)) {
    const own = part.filter((index) => porches.has(index));
    if (own.length > 1 || part.length >= LONGEST_STUB * span) starts.push(part);
    else if (own.length === 1) goals.push(part);
  }
  if (goals.length > 0) connect(rock, { span, allowed, goals, starts: starts.flatMap((part) => [...part]) }, salt);
}

/**
 * Joins whatever the carver has left apart, through undecided rock alone: by a way as wide as `span` where there is
 * space for one, and else by a narrow one. A settled stencil always has space for that.
 */
export function joinUp(rock: Rock, stencil: Stencil, { span, random }: { span: number; random: Random }): void {
  const salt = below(random, 1 << 20);
  if (stencil.pieces.length > 0) leadOn(rock, stencil, { span, salt });
  const allowed = stencil.where(Hold.Free, Hold.Safe);
  const porches = [...new Set(stencil.porches.map(({ x, y }) => y * rock.width + x))];
  const starts = porches.slice(0, 1);
  if (porches.length > 1) connect(rock, { span, allowed, goals: porches.map((porch) => [porch]), starts }, salt);
  for (const side of new Set([span, 1])) {
    const goals = floorsIn(rock, allowed).filter(
      (part) => part.length >= WORTH_JOINING || part.some((i) => stencil.marks[i] !== FREE),
    );
    if (goals.length < 2) return;
    connect(rock, { span: side, allowed, goals, starts: side > 1 ? starts : [goals[0][0]] }, salt);
  }
}
