import type { Point, Rect, Size } from '../../core/grid.ts';
import { Ink } from './colours.ts';
import { FONT, type Pen, pixels } from './sheet.ts';

/** Strokes the pen's path over a dark edge, so that it reads on any floor. */
function stroke(pen: Pen, colour: string): void {
  pen.lineJoin = 'round';
  for (const [style, width] of [[Ink.dark, 4] as const, [colour, 2] as const]) {
    pen.strokeStyle = style;
    pen.lineWidth = pixels(pen, width);
    pen.stroke();
  }
}

export function line(pen: Pen, points: readonly Point[], colour: string): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  stroke(pen, colour);
}

export function ring(pen: Pen, { x, y, radius }: Point & { radius: number }, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  stroke(pen, colour);
}

export function box(pen: Pen, { x, y, width, height }: Rect, colour: string): void {
  pen.beginPath();
  pen.rect(x, y, width, height);
  stroke(pen, colour);
}

/** Fills each tile of an area for which `colourOf` has a colour. Its tiles are numbered row by row. */
export function tint(pen: Pen, area: Rect, colourOf: (index: number) => string | false): void {
  const paths = new Map<string, Path2D>();
  for (let index = 0; index < area.width * area.height; index++) {
    const colour = colourOf(index);
    if (!colour) continue;
    const path = paths.get(colour) ?? new Path2D();
    paths.set(colour, path);
    path.rect(area.x + (index % area.width), area.y + Math.floor(index / area.width), 1, 1);
  }
  // One path for each colour leaves no seams between its tiles.
  for (const [colour, path] of paths) {
    pen.fillStyle = colour;
    pen.fill(path);
  }
}

/** Hairlines between the cells of an area. */
export function ruleGrid(pen: Pen, { width, height }: Size, { cell, colour }: { cell: Size; colour: string }): void {
  const hair = pixels(pen, 1);
  pen.fillStyle = colour;
  for (let x = cell.width; x < width; x += cell.width) pen.fillRect(x, 0, hair, height);
  for (let y = cell.height; y < height; y += cell.height) pen.fillRect(0, y, width, hair);
}

export function faintly(pen: Pen, alpha: number, draw: () => void): void {
  pen.globalAlpha = alpha;
  draw();
  pen.globalAlpha = 1;
}

export interface Lettering extends Point {
  colour?: string;
  align?: CanvasTextAlign;
}

const LETTERS = `12px ${FONT}`;

/** How wide `write` makes a text, in the pen's units. */
export function widthOf(pen: Pen, text: string): number {
  pen.font = LETTERS;
  return pixels(pen, pen.measureText(text).width);
}

/** Text of one size on the screen, whatever the pen's units. */
export function write(pen: Pen, text: string, { x, y, colour = Ink.chalk, align = 'center' }: Lettering): void {
  const unit = pixels(pen, 1);
  pen.save();
  pen.translate(x, y);
  pen.scale(unit, unit);
  Object.assign(pen, { font: LETTERS, textAlign: align, textBaseline: 'middle', fillStyle: colour });
  Object.assign(pen, { strokeStyle: Ink.dark, lineWidth: 3, lineJoin: 'round' });
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}
