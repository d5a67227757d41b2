import { below, between, type Random } from '../../core/random.ts';
import type { Plot } from './plot.ts';

/** Draws on the plot, or leaves it empty if the chamber does not suit. */
type Shape = (plot: Plot, random: Random) => void;

/** The width of a bridge, and of the way past anything deadly. */
const WAY = 2;

/** A strip along one wall, which breaks off at each way out. */
const ledge: Shape = (plot, random) => {
  const reach = plot.depth >= 5 ? 2 : 1;
  const swells = plot.depth >= 6 && random() < 0.5;
  for (let along = 0; along < plot.length; along++) {
    const wall = plot.wallAt(along);
    const isInner = along > 1 && along < plot.length - 2;
    if (wall !== null) plot.drawOut(along, wall, reach - 1 + Number(swells && isInner));
  }
};

/** From wall to wall, with a bridge. */
const gorge: Shape = (plot, random) => {
  if (plot.length < 5 || plot.depth < 4) return;
  const breadth = plot.length >= 6 ? 2 : 1;
  const first = between(random, WAY, plot.length - WAY - breadth);
  const bridge = between(random, 1, plot.depth - WAY - 1);
  for (let along = first; along < first + breadth; along++) {
    const near = plot.wallAt(along);
    const far = plot.farWallAt(along);
    if (near !== null) plot.drawOut(along, near, bridge - 1);
    if (far !== null) plot.drawOut(along, bridge + WAY, far);
  }
};

/** One tile wide, so that a dodge crosses it. It runs out from a wall, with a jog if it is long. */
const crack: Shape = (plot, random) => {
  if (plot.length < 5 || plot.depth < 5) return;
  const along = between(random, WAY, plot.length - WAY - 1);
  const start = plot.wallAt(along) ?? WAY;
  const end = plot.depth - WAY - 1;
  const jogs = end - start >= 3 && along + 1 < plot.length - WAY;
  const jog = jogs ? between(random, start + 1, end - 1) : end;
  plot.drawOut(along, start, jog);
  if (jogs) plot.drawOut(along + 1, jog, end);
};

/** In the middle, with a way all round. */
const pit: Shape = (plot) => {
  const [length, depth] = [Math.min(plot.length - 2 * WAY, 4), Math.min(plot.depth - 2 * WAY, 3)];
  const [left, top] = [(plot.length - length) >> 1, (plot.depth - depth) >> 1];
  for (let along = left; along < left + length; along++) plot.drawOut(along, top, top + depth - 1);
};

/** An oval that covers the share `size` of the chamber each way, and lies towards the side. */
const oval =
  (size: number): Shape =>
  (plot, random): void => {
    const length = Math.max(3, Math.round(plot.length * size));
    const depth = Math.max(3, Math.round(plot.depth * size));
    const left = below(random, plot.length - length + 1);
    const top = below(random, 2) - 1 + Number(plot.depth - depth > 2);
    for (let along = 0; along < length; along++) {
      const offCentre = (2 * along + 1) / length - 1;
      const cut = Math.round((depth / 2) * (1 - Math.sqrt(1 - offCentre * offCentre)) + 0.1);
      plot.drawOut(left + along, top + cut, top + depth - 1 - cut);
    }
  };

/** Thickest in the middle of a wall, and ragged. */
const verge: Shape = (plot, random) => {
  const most = Math.min(3, plot.depth - 1);
  let reach = 1;
  for (let along = 0; along < plot.length; along++) {
    reach = Math.min(most, plot.length - along, Math.max(2, reach + between(random, -1, 1)), along + 1);
    const wall = plot.wallAt(along);
    if (wall !== null) plot.drawOut(along, wall, reach - 1);
  }
};

/** All but a border of bare earth. */
const court: Shape = (plot) => {
  if (plot.length < 5 || plot.depth < 5) return;
  for (let along = 1; along < plot.length - 1; along++) plot.drawOut(along, 1, plot.depth - 2);
};

/** The nearer part of the chamber, cut off square. */
const apron: Shape = (plot) => {
  if (plot.depth < 5) return;
  for (let along = 0; along < plot.length; along++)
    plot.drawOut(along, plot.wallAt(along) ?? 0, Math.max(1, (plot.depth >> 1) - 1));
};

export const SHAPES = { ledge, gorge, crack, pit, pool: oval(0.65), sheet: oval(0.8), verge, court, apron };
export type GroundShape = keyof typeof SHAPES;
