import { InputError, quote } from '../../../core/input-error.ts';
import { pick, pickWeighted, type Random } from '../../../core/random.ts';
import { checkChoice } from '../../params/checks.ts';
import type { Params } from '../../params/declaration.ts';
import { Cell } from '../tile.ts';
import { FILL_NAMES, FILLS, type Fill, type FillName } from './fills.ts';

/** A fill by name, the caller's own, or a list of either, from which each tile draws one. */
export type FillOption = FillName | Fill | readonly (FillName | Fill)[];

/** In a mixed room, this share of the tiles draw a fill of their own. The rest follow the room's, which gives it a character. */
const STRAYS = 0.25;

const LISTINGS = Object.values(FILLS);
const drawListing = (random: Random): (typeof LISTINGS)[number] =>
  pickWeighted(random, LISTINGS, ({ weight }) => weight);

const anyFill: Fill = (tile, density, random) => drawListing(random).fill(tile, density, random);

/** The fill of a map or a set of tiles. Where it is mixed, each tile draws its own. */
export function fillOf({ fill }: Readonly<Params>): Fill {
  return fill === 'mixed' ? anyFill : FILLS[fill].fill;
}

/** The fill of a room, and what it multiplies the size of its tiles by. */
export function drawRoomFill(params: Readonly<Params>, random: Random): { fill: Fill; tileScale: number } {
  if (params.fill !== 'mixed') return { fill: fillOf(params), tileScale: 1 };
  const { fill: lead, tileScale } = drawListing(random);
  return { fill: (tile, density) => (random() < STRAYS ? anyFill : lead)(tile, density, random), tileScale };
}

/** Whatever a caller's fill writes, both templates stay, and so do the guarantees. */
function withinTemplates(fill: Fill): Fill {
  return (tile, density, random) => {
    const { cells } = tile;
    const templates = cells.slice();
    fill(tile, density, random);
    templates.forEach((cell, i) => {
      if (cell !== Cell.Free || cells[i] !== Cell.Wall) cells[i] = cell;
    });
  };
}

function checkOne(key: string, value: unknown): Fill {
  if (typeof value === 'function') return withinTemplates(value as Fill);
  if (typeof value === 'string') return FILLS[checkChoice(key, value, FILL_NAMES)].fill;
  throw new InputError(key, `must be a function or one of ${FILL_NAMES.join(', ')}, not ${quote(value)}`);
}

/** The `fill` option as one function, or undefined if the parameter of that name is to decide. */
export function checkFill(value: unknown): Fill | undefined {
  if (value === undefined || value === null) return undefined;
  if (!Array.isArray(value)) return checkOne('fill', value);
  if (value.length === 0) throw new InputError('fill', 'must list at least one fill');
  const fills = Array.from(value, (each, index) => checkOne(`fill[${index}]`, each));
  return (tile, density, random) => pick(random, fills)(tile, density, random);
}

/** The built-in fills, for a caller's own to choose from or to build on. */
export const BUILT_IN_FILLS = Object.fromEntries(FILL_NAMES.map((name) => [name, FILLS[name].fill])) as Readonly<
  Record<FillName, Fill>
>;
