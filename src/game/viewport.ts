import { TILE_SIZE } from '../art/pixel-art-atlas.ts';
import { SCREEN_REACH } from '../content/creatures.ts';
import type { Point, Size } from '../core/grid.ts';
import { STILL, type Vector } from '../core/vector.ts';

/** Across the window's shorter side. */
const TILES_ACROSS = 15;
/** This many tiles on each side of the hero are always in view: all that can attack, and half a tile for a shake. */
const KEPT_IN_VIEW = SCREEN_REACH + 0.5;
/** How far past a room's edge the view goes, in tiles, until the hero comes near that edge. */
const OVERSCROLL = 3;
/** A room that fits with this many tiles to spare on each side is held still. */
const LEAST_MARGIN = 2;

/** Without a GPU, a larger picture takes a second to draw. A room that needs more is followed, as in play. */
const MOST_FRAMED_PIXELS = 1_000_000;

/** The whole pixel of the picture that a distance in tiles falls on. */
export function toPixel(tiles: number): number {
  return Math.round(tiles * TILE_SIZE);
}

/** The screen's pixels for each of the picture's. Only a window too small for the hero's surroundings has a fraction. */
function scaleFor(side: number): number {
  const most = side / toPixel(2 * KEPT_IN_VIEW);
  if (most < 1) return most;
  const miss = (scale: number): number => Math.abs(side / scale - toPixel(TILES_ACROSS));
  const lower = Math.max(1, Math.floor(side / toPixel(TILES_ACROSS)));
  return lower + 1 <= most && miss(lower + 1) < miss(lower) ? lower + 1 : lower;
}

/** `focus`, `view` and `margin` are in pixels, and `room` is in tiles. */
function scrollAlong(focus: number, room: number, view: number, margin: number): number {
  const half = Math.floor(view / 2);
  if (margin === Infinity) return focus - half;
  if (toPixel(room) + 2 * Math.min(margin, toPixel(LEAST_MARGIN)) <= view) return toPixel(room / 2) - half;
  return Math.max(-margin, Math.min(focus - half, toPixel(room) + margin - view));
}

/** Which part of the room is in view, and how large. Its position and size are in whole pixels of the picture. */
export class Viewport implements Point, Size {
  x = 0;
  y = 0;
  width = 1;
  height = 1;
  /** CSS pixels for each pixel of the picture. */
  zoom = 1;
  /** A room to show whole, at a fractional scale if need be. Null is the scale of play. */
  framed: Size | null = null;
  /** Keeps the focus in the middle even at a room's edge. */
  centred = false;

  /** Covers a window, given in CSS pixels, with a picture whose pixels are a whole number of the screen's. */
  fit(window: Size, pixelRatio: number): void {
    const width = Math.round(window.width * pixelRatio);
    const height = Math.round(window.height * pixelRatio);
    const usual = scaleFor(Math.max(1, Math.min(width, height)));
    const { framed } = this;
    const whole = framed ? Math.min(width / toPixel(framed.width + 1), height / toPixel(framed.height + 1)) : usual;
    const scale = Math.min(usual, Math.max(whole, Math.sqrt((width * height) / MOST_FRAMED_PIXELS)));
    this.width = Math.max(1, Math.ceil(width / scale));
    this.height = Math.max(1, Math.ceil(height / scale));
    this.zoom = scale / pixelRatio;
  }

  /** Rounds the focus as a sprite is rounded, so whoever stands there never shimmers against the view. */
  follow(focus: Point, room: Size, lean: Vector = STILL): void {
    const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
      const [at, view] = [toPixel(focus[axis]), this[side]];
      if (this.framed) return scrollAlong(at, room[side], view, 0);
      const wanted = scrollAlong(
        at + toPixel(lean[axis]),
        room[side],
        view,
        toPixel(this.centred ? Infinity : OVERSCROLL),
      );
      return Math.min(at - toPixel(KEPT_IN_VIEW), Math.max(wanted, at + toPixel(KEPT_IN_VIEW) - view));
    };
    this.x = along('x', 'width');
    this.y = along('y', 'height');
  }

  /** Whether something drawn at a position, in tiles, shows in the view if it reaches so many pixels from there. */
  shows({ x, y }: Point, reach: number): boolean {
    const [left, top] = [x * TILE_SIZE - this.x, y * TILE_SIZE - this.y];
    return left > -reach && top > -reach && left < this.width + reach && top < this.height + reach;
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
