import { GROUNDS, Ground } from '../../content/ground.ts';
import { pointAt, type Rect } from '../../core/grid.ts';
import { below, pickWeighted } from '../../core/random.ts';
import { opposite, SIDES, type Side } from '../../core/sides.ts';
import { type CarvedRoom, Near } from '../population/carved-room.ts';
import { findChambers } from './find-chambers.ts';
import { tryToBlock } from './footing.ts';
import { Plot } from './plot.ts';
import { type GroundShape, SHAPES } from './shapes.ts';

interface Layer {
  /** Also the parameter that says how often it is laid. */
  name: 'water' | 'chasm' | 'lava' | 'growth' | 'ice' | 'paving';
  ground: number;
  /** One is drawn at random, and if it does not fit the next is tried. */
  shapes: readonly GroundShape[];
  /** What it keeps away from. */
  shuns: number;
  /** What it tells the tiles beside it. */
  claims?: number;
}

const DEADLY: readonly Layer[] = [
  {
    name: 'chasm',
    ground: Ground.Chasm,
    shapes: ['gorge', 'ledge', 'pit', 'crack', 'ledge'],
    shuns: Near.Way | Near.Deadly,
    claims: Near.Deadly,
  },
  {
    name: 'lava',
    ground: Ground.Lava,
    shapes: ['gorge', 'crack', 'pit', 'ledge'],
    shuns: Near.Way | Near.Deadly,
    claims: Near.Deadly | Near.Lava,
  },
];

const HARMLESS: readonly Layer[] = [
  { name: 'water', ground: Ground.Water, shapes: ['pool'], shuns: Near.Landing | Near.Lava },
  { name: 'growth', ground: Ground.Growth, shapes: ['verge'], shuns: Near.Landing | Near.Lava },
  { name: 'ice', ground: Ground.Ice, shapes: ['sheet'], shuns: Near.Landing | Near.Lava },
  { name: 'paving', ground: Ground.Paving, shapes: ['court', 'apron'], shuns: Near.Landing },
];

/** Fewer tiles than this look like a slip. */
const LEAST_TILES = 3;

function lay(carved: CarvedRoom, plot: Plot, layer: Layer, shape: GroundShape): boolean {
  const { room, claims, record } = carved;
  const { ground, width } = room;
  SHAPES[shape](plot, carved.streams.ground);
  const free = plot.drawn.filter((i) => ground[i] === Ground.Plain && claims.isClear(i, layer.shuns));
  // A shape that has lost much of itself no longer reads as one.
  if (free.length < LEAST_TILES || free.length < plot.drawn.length * 0.6) return false;
  for (const i of free) ground[i] = layer.ground;
  const isLaid = (i: number): boolean => ground[i] === layer.ground;
  const tiles = free.filter((i) => isLaid(i - 1) || isLaid(i + 1) || isLaid(i - width) || isLaid(i + width));
  for (const i of free) ground[i] = Ground.Plain;
  if (tiles.length < LEAST_TILES || (GROUNDS[layer.ground].deadly && !tryToBlock(carved, tiles))) return false;
  for (const i of tiles) {
    ground[i] = layer.ground;
    if (layer.claims) claims.claimBeside(i, layer.claims);
  }
  record?.({ type: 'ground', ground: layer.ground, shape, tiles: tiles.map((i) => pointAt(room, i)) });
  return true;
}

/** May lay one of `layers` in a chamber, from the side `first` if it fits there. Returns the side that it took. */
function layOneOf(carved: CarvedRoom, layers: readonly Layer[], chamber: Rect, first?: Side): Side | undefined {
  const { params, room } = carved;
  const random = carved.streams.ground;
  if (random() >= layers.reduce((chance, { name }) => chance + params[name], 0)) return undefined;
  const layer = pickWeighted(random, layers, ({ name }) => params[name]);
  const { shapes } = layer;
  const firstShape = below(random, shapes.length);
  const firstSide = first ? SIDES.indexOf(first) : below(random, SIDES.length);
  for (let n = 0; n < shapes.length; n++) {
    const shape = shapes[(firstShape + n) % shapes.length];
    for (let turn = 0; turn < SIDES.length; turn++) {
      const side = SIDES[(firstSide + turn) % SIDES.length];
      if (lay(carved, new Plot(room, chamber, side), layer, shape)) return side;
    }
  }
  return undefined;
}

/** Gives each chamber up to one deadly ground and, across from it, one that is harmless. */
export function layGround(carved: CarvedRoom, { deadly }: { deadly: boolean }): void {
  const chambers = findChambers(carved);
  // All lava comes first, so that the rest can keep away from it.
  const perils = chambers.map((chamber) => (deadly ? layOneOf(carved, DEADLY, chamber) : undefined));
  const others = chambers.map((chamber, n) => layOneOf(carved, HARMLESS, chamber, perils[n] && opposite(perils[n])));
  carved.chambers = [
    ...chambers.filter((_, n) => perils[n]),
    ...chambers.filter((_, n) => !perils[n] && others[n]),
    ...chambers.filter((_, n) => !perils[n] && !others[n]),
  ];
}
