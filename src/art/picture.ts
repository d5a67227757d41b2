import type { Point, Rect, Size } from '../core/grid.ts';
import { CLEAR, type Picture } from './pixel-art.ts';
import { TILE_SIZE } from './pixel-art-atlas.ts';

export function blankPicture({ width, height }: Size, colour: number = CLEAR): Picture {
  return { width, height, pixels: new Uint32Array(width * height).fill(colour) };
}

export function paintPicture(size: Size, colourAt: (x: number, y: number) => number): Picture {
  const picture = blankPicture(size);
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) picture.pixels[y * size.width + x] = colourAt(x, y);
  }
  return picture;
}

export function paintTile(colourAt: (x: number, y: number) => number): Picture {
  return paintPicture({ width: TILE_SIZE, height: TILE_SIZE }, colourAt);
}

export function pixelAt(picture: Picture, x: number, y: number): number {
  return picture.pixels[y * picture.width + x];
}

/** `rect` must lie inside the picture. */
export function fillRect(picture: Picture, { x, y, width, height }: Rect, colour: number): void {
  for (let row = y; row < y + height; row++) {
    const start = row * picture.width + x;
    picture.pixels.fill(colour, start, start + width);
  }
}

/** `under` is taken to be opaque or clear. */
export function blend(under: number, over: number): number {
  const alpha = over & 0xff;
  if (alpha === 0) return under;
  if (alpha === 0xff || under === CLEAR) return over;
  const mix = (shift: number): number =>
    Math.round((((over >>> shift) & 0xff) * alpha + ((under >>> shift) & 0xff) * (0xff - alpha)) / 0xff) << shift;
  return (mix(24) | mix(16) | mix(8) | 0xff) >>> 0;
}

/** Draws `source` with its top left corner at `at`. What falls outside the target is left out. */
export function stamp(target: Picture, source: Picture, at: Point): void {
  for (let y = Math.max(0, -at.y); y < Math.min(source.height, target.height - at.y); y++) {
    for (let x = Math.max(0, -at.x); x < Math.min(source.width, target.width - at.x); x++) {
      const index = (at.y + y) * target.width + at.x + x;
      target.pixels[index] = blend(target.pixels[index], pixelAt(source, x, y));
    }
  }
}

export function enlarge(picture: Picture, scale: number): Picture {
  const size = { width: picture.width * scale, height: picture.height * scale };
  return paintPicture(size, (x, y) => pixelAt(picture, Math.floor(x / scale), Math.floor(y / scale)));
}
