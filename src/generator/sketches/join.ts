import { regions, UNREACHED } from '../../core/flood.ts';
import { pointAt, Tile } from '../../core/grid.ts';
import { below, type Random, whim } from '../../core/random.ts';
import type { Rock } from '../rock.ts';
import { FREE, Hold } from './letters.ts';
import type { Stencil } from './stencil.ts';

/** Floor that the sketch has cut off is joined again if it has this many tiles. Less is filled in. */
const WORTH_JOINING = 16;
/** Rock is harder in some patches than in others, by up to this much, so that a way through it bends. */
const HARDEST = 3;

interface Errand {
  /** The side of the square that digs. Its place is its top left tile. */
  span: number;
  /** 1 for each tile that it may cover. */
  allowed: Uint8Array;
  /** Places, in groups. One of each group is to be reached. */
  goals: readonly ArrayLike<number>[];
  start: number;
}

/** Digs the cheapest way from what is joined to the nearest goal that is not, until none is left in reach. */
function connect(rock: Rock, { span, allowed, goals, start }: Errand, salt: number): void {
  const { tiles, width } = rock;
  const groupAt = new Int32Array(tiles.length).fill(-1);
  goals.forEach((places, group) => {
    for (let n = 0; n < places.length; n++) groupAt[places[n]] = group;
  });
  const met = new Set([-1]);
  const costs = new Int32Array(tiles.length).fill(UNREACHED);
  const cameFrom = new Int32Array(tiles.length);
  /** The places to go on from, by their cost. */
  const waiting: number[][] = [[start]];
  costs[start] = 0;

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

/**
 * Joins whatever the carver has left apart, through undecided rock alone: by a way as wide as `span` where there is
 * space for one, and else by a narrow one. A settled stencil always has space for that.
 */
export function joinUp(rock: Rock, stencil: Stencil, { span, random }: { span: number; random: Random }): void {
  const { tiles, width } = rock;
  const salt = below(random, 1 << 20);
  const allowed = stencil.where(Hold.Free, Hold.Safe);
  const porches = stencil.porches.map(({ x, y }) => y * width + x);
  const [start] = porches;
  if (porches.length > 1) {
    // Each entrance is to lead somewhere, so the way to it may not be through its own piece.
    const outside = allowed.slice();
    for (const index of stencil.entrances) outside[index] = 0;
    connect(rock, { span, allowed: outside, goals: [...new Set(porches)].map((porch) => [porch]), start }, salt);
  }
  for (const side of new Set(start === undefined ? [1] : [span, 1])) {
    const safe = allowed.map((may, i) => may & +(tiles[i] === Tile.Floor));
    const goals = regions(width, safe, { diagonally: false }).filter(
      (part) => part.length >= WORTH_JOINING || part.some((i) => stencil.marks[i] !== FREE),
    );
    if (goals.length < 2) return;
    connect(rock, { span: side, allowed, goals, start: start ?? goals[0][0] }, salt);
  }
}
