import type { Point, Size } from '../../core/grid.ts';
import type { Pen, Sheet } from './sheet.ts';

/** The side of a tile at the closest, in CSS pixels. */
const LARGEST_TILE = 64;
/** Pixels of the wheel that double the size. */
const WHEEL_TO_DOUBLE = 300;

const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** Zooms and moves a sheet's view of some tiles: by the wheel, by two fingers, or by dragging with the middle button. */
export class Lens {
  readonly #sheet: Sheet;
  readonly #redraw: () => void;
  /** The pointers that are down, in CSS pixels. */
  readonly #pointers = new Map<number, Point>();
  #tiles: Size = { width: 0, height: 0 };
  #zoom = 1;
  /** The tile in the middle of the sheet. */
  #centre: Point = { x: 0, y: 0 };

  /** With `dragsByOne`, any one pointer moves the view, as the sheet has no other use for it. */
  constructor(sheet: Sheet, redraw: () => void, { dragsByOne = false } = {}) {
    const { element } = sheet;
    const placeOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
    this.#sheet = sheet;
    this.#redraw = redraw;
    element.style.touchAction = 'none';
    element.addEventListener('wheel', (event) => {
      event.preventDefault();
      this.#move(placeOf(event), placeOf(event), 2 ** (-event.deltaY / WHEEL_TO_DOUBLE));
    });
    element.addEventListener('pointerdown', (event) => {
      element.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, placeOf(event));
    });
    element.addEventListener('pointermove', (event) => {
      const [from, to] = [this.#pointers.get(event.pointerId), placeOf(event)];
      if (!from) return;
      const other = [...this.#pointers.values()].find((place) => place !== from);
      this.#pointers.set(event.pointerId, to);
      const reach = (place: Point, anchor: Point): number => Math.hypot(place.x - anchor.x, place.y - anchor.y) || 1;
      const midway = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
      if (other) this.#move(midway(from, other), midway(to, other), reach(to, other) / reach(from, other));
      else if (dragsByOne || event.buttons === 4) this.#move(from, to, 1);
    });
    element.addEventListener('lostpointercapture', ({ pointerId }) => this.#pointers.delete(pointerId));
  }

  /** Clears the sheet, and has the pen count in tiles. An area of another size is shown whole. */
  frame(tiles: Size): Pen {
    const { width, height } = tiles;
    if (width !== this.#tiles.width || height !== this.#tiles.height) {
      this.#tiles = { width, height };
      this.#zoom = 1;
    }
    if (this.#zoom === 1) {
      this.#centre = { x: width / 2, y: height / 2 };
      return this.#sheet.frame(tiles);
    }
    const [scale, { size }] = [this.#scale, this.#sheet];
    const origin = { x: size.width / 2 - this.#centre.x * scale, y: size.height / 2 - this.#centre.y * scale };
    return this.#sheet.begin(origin, scale);
  }

  get #scale(): number {
    const { size } = this.#sheet;
    return this.#zoom * Math.min(size.width / this.#tiles.width, size.height / this.#tiles.height);
  }

  /** Zooms by `factor`, and brings what was under `from` to `to`. */
  #move(from: Point, to: Point, factor: number): void {
    const { size } = this.#sheet;
    const before = this.#scale;
    this.#zoom = Math.max(1, this.#zoom * Math.min(factor, LARGEST_TILE / before));
    const after = this.#scale;
    const centreOn = (axis: keyof Point, side: keyof Size): number => {
      const [middle, length] = [size[side] / 2, this.#tiles[side]];
      const wanted = this.#centre[axis] + (from[axis] - middle) / before - (to[axis] - middle) / after;
      const margin = Math.min(middle / after, length / 2);
      return clamp(wanted, margin, length - margin);
    };
    this.#centre = { x: centreOn('x', 'width'), y: centreOn('y', 'height') };
    this.#redraw();
  }
}
