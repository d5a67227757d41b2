import { Around, SPAN, WALL_SHAPES } from './auto-tile-set.ts';
import { paintTile, pixelAt } from './picture.ts';
import { CLEAR, type Picture } from './pixel-art.ts';
import { TILE_SIZE } from './pixel-art-atlas.ts';

export interface WallArt {
  /** The edge of the wall's top, outermost row first. It runs along the north and, turned, down both sides. */
  rim: Picture;
  /** The south edge: the lip of the top, and below it the face. */
  face: Picture;
  /** The colour of the ground that shows round a corner. */
  foot: number;
  /** How far outer corners are rounded, in pixels. */
  radius: number;
}

/** How many rows of the top show above a face. */
const LIP = 5;
const LAST = TILE_SIZE - 1;
const FAR = Number.POSITIVE_INFINITY;

/** How far the outline of a rounded corner has drawn back, `inset` pixels from the side. */
function rounding(radius: number, inset: number): number {
  const out = Math.max(0, radius - inset - 0.5);
  return Math.round(radius - Math.sqrt(radius * radius - out * out));
}

/** The distance from a corner, which is square in dressed stone and round in rough. */
function fromCorner(radius: number, across: number, down: number): number {
  return radius < LIP ? Math.max(across, down) : Math.round(Math.sqrt(across * across + down * down));
}

/** Each pixel takes its colour from the nearest edge, as the sides of a picture frame meet in a mitre. */
function wallTile({ rim, face, foot, radius }: WallArt, open: number, start: number): Picture {
  const has = (bit: number): boolean => (open & bit) !== 0;
  const rimAt = (along: number, depth: number): number =>
    depth < rim.height ? pixelAt(rim, start + along, depth) : CLEAR;
  const sideAt = (x: number): number => Math.min(has(Around.W) ? x : FAR, has(Around.E) ? LAST - x : FAR);

  return paintTile((x, y) => {
    const side = sideAt(x);
    const cut = rounding(radius, side);
    const north = has(Around.N) ? y - cut : FAR;
    const faceRow = y + cut;
    if (north < 0 || (has(Around.S) && faceRow > LAST)) return foot;
    if (has(Around.S) && faceRow >= LIP) return side === 0 ? rimAt(y, 0) : pixelAt(face, start + x, faceRow);

    const south = has(Around.S) ? LIP - 1 - faceRow : FAR;
    const aboveFace = Math.max(0, LIP - 1 - y);
    const across = Math.min(
      side,
      has(Around.NW) ? fromCorner(radius, x, y) : FAR,
      has(Around.NE) ? fromCorner(radius, LAST - x, y) : FAR,
      has(Around.SW) ? fromCorner(radius, x, aboveFace) : FAR,
      has(Around.SE) ? fromCorner(radius, LAST - x, aboveFace) : FAR,
    );
    if (south < Math.min(north + 1, across) && north > 0) return pixelAt(face, start + x, faceRow);
    return north < across ? rimAt(x, north) : rimAt(y, across);
  });
}

/** Every shape of wall, in each stretch of the rim. The top is left clear inside the rim, for the rock to show. */
export function wallTiles(art: WallArt): Picture[] {
  return WALL_SHAPES.flatMap((open) =>
    Array.from({ length: SPAN.wall }, (_, stretch) => wallTile(art, open, stretch * TILE_SIZE)),
  );
}
