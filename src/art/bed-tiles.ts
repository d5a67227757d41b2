import { lengthOf } from '../core/vector.ts';
import { Around, WALL_SHAPES } from './auto-tile-set.ts';
import { paintTile, pixelAt } from './picture.ts';
import { CLEAR, type Picture } from './pixel-art.ts';
import { TILE_SIZE } from './pixel-art-atlas.ts';

export interface BedArt {
  surface: Picture;
  /** Runs all round, outermost row first. The floor shows above each column's last pixel, and the surface below. */
  edge: Picture;
  /** Hangs from the edge, wherever that lies to the north. */
  face?: Picture;
  radius: number;
}

const LAST = TILE_SIZE - 1;
const FAR = Number.POSITIVE_INFINITY;
const { N, W, E, S, NW, NE, SW, SE } = Around;

/** Where a pixel lies on the edge's art, in a tile with these open neighbours. */
function placeOnEdge(open: number, radius: number, x: number, y: number): { along: number; depth: number } {
  const gap = (bit: number, pixels: number): number => (open & bit ? pixels : FAR);
  const across = Math.min(gap(W, x), gap(E, LAST - x));
  const down = Math.min(gap(N, y), gap(S, LAST - y));
  // Two corners of one tile share its width.
  const isNarrow = (open & (W | E)) === (W | E) || (open & (N | S)) === (N | S);
  const round = isNarrow ? Math.min(radius, TILE_SIZE / 2) : radius;
  const fromSides =
    Math.max(across, down) < round
      ? Math.floor(round - lengthOf({ x: round - across - 0.5, y: round - down - 0.5 }))
      : Math.min(across, down);
  const fromCorner = Math.min(
    gap(NW, lengthOf({ x: x, y: y })),
    gap(NE, lengthOf({ x: LAST - x, y: y })),
    gap(SW, lengthOf({ x: x, y: LAST - y })),
    gap(SE, lengthOf({ x: LAST - x, y: LAST - y })),
  );
  if (fromCorner < fromSides) return { along: 0, depth: Math.round(fromCorner) };
  return { along: across < down ? y : x, depth: fromSides };
}

function bedTile({ surface, edge, face, radius }: BedArt, open: number): Picture {
  /** Null inside the edge. */
  const edgeAt = (x: number, y: number): number | null => {
    const { along, depth } = placeOnEdge(open, radius, x, y);
    if (depth < 0) return CLEAR;
    for (let row = depth; row < edge.height; row++)
      if (pixelAt(edge, along, row) !== CLEAR) return pixelAt(edge, along, depth);
    return null;
  };
  // A face is half as tall in a channel one tile wide, which it would otherwise fill.
  const stride = open & S ? 2 : 1;
  const faceAt = (x: number, y: number): number => {
    for (let drop = 0; face && drop < Math.min(y, face.height / stride); drop++)
      if (edgeAt(x, y - 1 - drop) !== null) return pixelAt(face, x, drop * stride);
    return CLEAR;
  };
  return paintTile((x, y) => edgeAt(x, y) ?? (faceAt(x, y) || pixelAt(surface, x, y)));
}

/** A bed in each of the outlines that a wall has. */
export function bedTiles(art: BedArt): Picture[] {
  return WALL_SHAPES.map((open) => bedTile(art, open));
}
