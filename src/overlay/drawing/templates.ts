import type { Rect } from '../../core/grid.ts';
import { Cell } from '../../generator/geomorphs/tile.ts';
import type { TileStage } from '../../generator/record.ts';
import { tint } from './marks.ts';
import type { Pen } from './sheet.ts';

const BORDER = '#613480';
const PATH = '#ffd95e';

export const TEMPLATE_LEGEND = { 'border template': BORDER, 'path template': PATH };

/** Marks the cells that a stage has fixed, which the fill must leave as they are. */
export function markTemplate(pen: Pen, tile: Rect & { stage: TileStage; cells: Uint8Array }): void {
  const { stage, cells } = tile;
  if (stage === 'border') tint(pen, tile, (i) => cells[i] === Cell.Wall && BORDER);
  if (stage === 'path') tint(pen, tile, (i) => cells[i] === Cell.Path && PATH);
}
