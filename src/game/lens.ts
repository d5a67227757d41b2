import type { Point, Size } from '../core/grid.ts';
import { TILE_SIZE } from '../formats/pixel-art-atlas.ts';

const LEAST_TILES_ACROSS = 17;
/** How far past a room's edge the view may go, in tiles, so that the HUD never hides a door. */
const OVERSCROLL = 2.5;

/** The whole pixel of the picture that a distance in tiles falls on. */
export function toPixel(tiles: number): number {
  return Math.round(tiles * TILE_SIZE);
}

function scrollAlong(focus: number, room: number, view: number): number {
  const half = Math.floor(view / 2);
  const margin = toPixel(OVERSCROLL);
  if (toPixel(room) + 2 * margin <= view) return toPixel(room / 2) - half;
  return Math.max(-margin, Math.min(toPixel(focus) - half, toPixel(room) + margin - view));
}

/** Which part of the room is in view, and how large. Its position and size are in whole pixels of the picture. */
export class Lens implements Point, Size {
  x = 0;
  y = 0;
  width = 1;
  height = 1;
  /** CSS pixels for each pixel of the picture. */
  zoom = 1;

  /** Covers a window, given in CSS pixels, with a picture whose pixels are a whole number of the screen's. */
  fit(window: Size, pixelRatio: number): void {
    const width = Math.round(window.width * pixelRatio);
    const height = Math.round(window.height * pixelRatio);
    const scale = Math.max(1, Math.floor(Math.min(width, height) / toPixel(LEAST_TILES_ACROSS)));
    this.width = Math.max(1, Math.ceil(width / scale));
    this.height = Math.max(1, Math.ceil(height / scale));
    this.zoom = scale / pixelRatio;
  }

  /** Rounds the focus as a sprite is rounded, so whoever stands there never shimmers against the view. */
  follow(focus: Point, room: Size): void {
    this.x = scrollAlong(focus.x, room.width, this.width);
    this.y = scrollAlong(focus.y, room.height, this.height);
  }

  nudge({ x, y }: Point): void {
    this.x += x;
    this.y += y;
  }

  toWorld(clientX: number, clientY: number): Point {
    return { x: (clientX / this.zoom + this.x) / TILE_SIZE, y: (clientY / this.zoom + this.y) / TILE_SIZE };
  }

  toClient({ x, y }: Point): Point {
    return { x: (toPixel(x) - this.x) * this.zoom, y: (toPixel(y) - this.y) * this.zoom };
  }
}
