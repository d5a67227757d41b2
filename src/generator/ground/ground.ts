import { Ground } from '../../content/ground.ts';
import { pointAt, type Rect } from '../../core/grid.ts';
import { below } from '../../core/random.ts';
import { opposite, SIDES, type Side } from '../../core/sides.ts';
import { type CarvedRoom, Near } from '../population/carved-room.ts';
import { findChambers } from './find-chambers.ts';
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
  /** If it is deadly, what it tells the tiles beside it. */
  perils?: number;
}

const DEADLY: readonly Layer[] = [
  {
    name: 'chasm',
    ground: Ground.Chasm,
    shapes: ['gorge', 'ledge', 'pit', 'crack', 'ledge'],
    shuns: Near.Way | Near.Deadly,
    perils: Near.Deadly,
  },
  {
    name: 'lava',
    ground: Ground.Lava,
    shapes: ['gorge', 'crack', 'pit', 'ledge'],
    shuns: Near.Way | Near.Deadly,
    perils: Near.Deadly | Near.Lava,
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
/** A shape that keeps a smaller share of itself no longer reads as one. */
const LEAST_KEPT = 0.6;

/** Takes from the plot's drawing what the layer may not cover, and any single tile that this leaves on its own. */
function trim({ room: { ground, width }, claims }: CarvedRoom, drawn: number[], layer: Layer): number[] {
  const free: number[] = [];
  for (const i of drawn) if (ground[i] === Ground.Plain && claims.isClear(i, layer.shuns | Near.Fixed)) free.push(i);
  for (const i of free) ground[i] = layer.ground;
  const { ground: laid } = layer;
  const kept: number[] = [];
  for (const i of free) {
    if (ground[i - 1] === laid || ground[i + 1] === laid || ground[i - width] === laid || ground[i + width] === laid)
      kept.push(i);
  }
  for (const i of free) ground[i] = Ground.Plain;
  return kept;
}

function lay(carved: CarvedRoom, { drawn }: Plot, layer: Layer, shape: GroundShape): boolean {
  const { room, claims, footing, record } = carved;
  const tiles = trim(carved, drawn, layer);
  if (tiles.length < Math.max(LEAST_TILES, drawn.length * LEAST_KEPT)) return false;
  if (layer.perils && !footing.tryToBlock(tiles)) return false;
  for (const i of tiles) {
    room.ground[i] = layer.ground;
    if (!layer.perils) continue;
    claims.mark(i, Near.Blocked);
    claims.claimBeside(i, layer.perils);
  }
  record?.({ type: 'ground', ground: layer.ground, shape, tiles: tiles.map((i) => pointAt(room, i)) });
  return true;
}

/** Returns a function that draws one of `layers`, or none, by their chances. */
function lottery({ params, streams }: CarvedRoom, layers: readonly Layer[]): () => Layer | undefined {
  const chances = layers.map(({ name }) => params[name]);
  const tickets = Math.max(
    1,
    chances.reduce((sum, chance) => sum + chance),
  );
  return (): Layer | undefined => {
    let left = streams.ground() * tickets;
    for (let n = 0; n < layers.length; n++) {
      left -= chances[n];
      if (left < 0) return layers[n];
    }
    return undefined;
  };
}

/** Lays a layer in a chamber, from the side `first` if it fits there. Returns the side that it took, if any. */
function layIn(carved: CarvedRoom, layer: Layer | undefined, chamber: Rect, first?: Side): Side | undefined {
  if (!layer) return undefined;
  const { room } = carved;
  const random = carved.streams.ground;
  const { shapes } = layer;
  const firstShape = below(random, shapes.length);
  const firstSide = first ? SIDES.indexOf(first) : below(random, SIDES.length);
  for (let n = 0; n < shapes.length; n++) {
    const shape = shapes[(firstShape + n) % shapes.length];
    const draw = SHAPES[shape];
    for (let turn = 0; turn < SIDES.length; turn++) {
      const side = SIDES[(firstSide + turn) % SIDES.length];
      const plot = new Plot(room, chamber, side);
      draw(plot, random);
      if (plot.drawn.length > 0 && lay(carved, plot, layer, shape)) return side;
    }
  }
  return undefined;
}

/** Gives each chamber up to one deadly ground and, across from it, one that is harmless. */
export function layGround(carved: CarvedRoom, { deadly }: { deadly: boolean }): void {
  const chambers = findChambers(carved);
  const drawDeadly = lottery(carved, DEADLY);
  const drawHarmless = lottery(carved, HARMLESS);
  // All lava comes first, so that the rest can keep away from it.
  const perils: (Side | undefined)[] = [];
  for (const chamber of chambers) perils.push(deadly ? layIn(carved, drawDeadly(), chamber) : undefined);
  const ranks: Rect[][] = [[], [], []];
  chambers.forEach((chamber, n) => {
    const peril = perils[n];
    const other = layIn(carved, drawHarmless(), chamber, peril && opposite(peril));
    ranks[peril ? 0 : other ? 1 : 2].push(chamber);
  });
  carved.chambers = ranks[0].concat(ranks[1], ranks[2]);
}
