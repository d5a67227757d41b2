import type { Point, Rect, Size } from '../../core/grid.ts';
import { el } from '../../dom/elements.ts';

export type Pen = CanvasRenderingContext2D;

export const FONT = 'system-ui, sans-serif';

/** A canvas that the style sheet sizes, with as many pixels as the screen has there. */
export class Sheet {
  readonly element: HTMLCanvasElement;
  readonly pen: Pen;
  /** In CSS pixels. */
  size: Size = { width: 0, height: 0 };

  /** `redraw` is called whenever the canvas comes into view or changes its size. */
  constructor(label: string, redraw: () => void) {
    this.element = el('canvas', { class: 'o-sheet', role: 'img', 'aria-label': label });
    this.pen = this.element.getContext('2d') as Pen;
    new ResizeObserver(([{ contentRect }]) => {
      this.size = { width: contentRect.width, height: contentRect.height };
      if (contentRect.width > 0) redraw();
    }).observe(this.element);
  }

  /** Clears the sheet. The pen then counts in units of `scale` CSS pixels from `origin`. */
  begin(origin: Point = { x: 0, y: 0 }, scale = 1): Pen {
    const { element, pen, size } = this;
    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
    // Setting a size, even the same one, clears the canvas and resets the pen.
    Object.assign(element, { width, height });
    pen.imageSmoothingEnabled = false;
    pen.setTransform(scale * ratio, 0, 0, scale * ratio, Math.round(origin.x * ratio), Math.round(origin.y * ratio));
    return pen;
  }

  /** Clears the sheet, and has the pen count in tiles, with an area of them as large as fits and centred. */
  frame(tiles: Size): Pen {
    const { width, height } = this.size;
    const most = Math.min(width / tiles.width, height / tiles.height) * devicePixelRatio;
    // Tiles of whole pixels are all one size.
    const scale = (most < 2 ? most : Math.floor(most)) / devicePixelRatio;
    return this.begin({ x: (width - tiles.width * scale) / 2, y: (height - tiles.height * scale) / 2 }, scale);
  }

  /** Where the pointer is, in the pen's units. */
  pointOf({ offsetX, offsetY }: MouseEvent): Point {
    const { a, e, f } = this.pen.getTransform();
    return { x: (offsetX * devicePixelRatio - e) / a, y: (offsetY * devicePixelRatio - f) / a };
  }
}

/** A length in CSS pixels, in the pen's units. */
export function pixels(pen: Pen, length: number): number {
  return (length * devicePixelRatio) / pen.getTransform().a;
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}
