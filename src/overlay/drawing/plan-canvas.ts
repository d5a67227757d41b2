import type { Picture } from '../../art/pixel-art.ts';
import type { Point } from '../../core/grid.ts';
import { el } from '../../dom/elements.ts';
import { planLook } from '../../formats/plan.ts';
import type { AnyRoom } from '../../generator/layout.ts';
import { toCssLegend } from './colours.ts';
import type { Pen } from './sheet.ts';

/** The command line's plans, at their smallest. */
const LOOK = planLook(4, 'moles');

export const PLAN_LEGEND = toCssLegend(LOOK.legend);

export function putPicture(canvas: HTMLCanvasElement, { width, height, pixels }: Picture): HTMLCanvasElement {
  const image = new ImageData(width, height);
  const bytes = new DataView(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) bytes.setUint32(index * 4, pixels[index]);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

export function putPlan(canvas: HTMLCanvasElement, room: AnyRoom): HTMLCanvasElement {
  return putPicture(canvas, LOOK.paintRoom(room));
}

const scratch = el('canvas');

/** The pen counts in tiles. */
export function drawPlan(pen: Pen, room: AnyRoom, { x, y }: Point = { x: 0, y: 0 }): void {
  pen.drawImage(putPlan(scratch, room), x, y, room.width, room.height);
}
