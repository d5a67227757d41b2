import type { Side } from '../core/sides.ts';
import { Around, Corner } from './auto-tile-set.ts';
import { paintTile, pixelAt } from './picture.ts';
import { CLEAR, type Picture } from './pixel-art.ts';
import { TILE_SIZE } from './pixel-art-atlas.ts';

const LAST = TILE_SIZE - 1;
/** How far a wall's shadow reaches over the floor, in pixels. */
const REACH = { south: 5, east: 4 } as const;
const SHADOW = 0.36;
const CONTACT = 0.2;
/** Darkness deepens in bands, as a smooth slope would look foreign among the pixels. */
const BANDS = 6;

function veil(ink: number, strength: number): number {
  return strength === 0 ? CLEAR : ((ink & ~0xff) | Math.round(strength * 0xff)) >>> 0;
}

function banded(strength: number): number {
  return Math.round(strength * BANDS) / BANDS;
}

/** The shadow on a floor tile with these open neighbours. It slants where the wall that casts it begins. */
export function shadowTile(ink: number, open: number): Picture {
  const wall = (bit: number): boolean => (open & bit) === 0;
  return paintTile((x, y) => {
    const fromNorth = wall(Around.N) && y < REACH.south && x >= y;
    const fromWest = wall(Around.W) && x < REACH.east && y >= x;
    const fromCorner = wall(Around.NW) && x < REACH.east && y < REACH.south;
    const wedge = wall(Around.N) && wall(Around.W) && y < REACH.south;
    const touching = (wall(Around.N) && y === 0) || (wall(Around.W) && x === 0) || (wall(Around.E) && x === LAST);
    return veil(ink, (fromNorth || fromWest || fromCorner || wedge ? SHADOW : 0) + (touching ? CONTACT : 0));
  });
}

/** Rock that falls off to black towards its dark corners. */
export function gloomTile(ink: number, dark: number): Picture {
  const weigh = (west: number, east: number, x: number): number =>
    ((dark & west ? LAST - x : 0) + (dark & east ? x : 0)) / LAST;
  return paintTile((x, y) => {
    const strength = (weigh(Corner.NW, Corner.NE, x) * (LAST - y) + weigh(Corner.SW, Corner.SE, x) * y) / LAST;
    return veil(ink, banded(strength));
  });
}

/** The darkness beyond a north door. */
export function beyondTile(ink: number): Picture {
  return paintTile((_, y) => veil(ink, banded(Math.max(0, 1 - y / (TILE_SIZE / 2)))));
}

/** A tile that was drawn for the north side, turned to another. */
export function turnTo(side: Side, tile: Picture): Picture {
  return paintTile((x, y) => {
    const [along, inward] = side.dx === 0 ? [x, y] : [y, x];
    return pixelAt(tile, along, side.dx + side.dy < 0 ? inward : LAST - inward);
  });
}
