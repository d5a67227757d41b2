import { createRandom } from '../../core/random.ts';
import { ALL_SIDES } from '../../core/sides.ts';
import { el } from '../../dom/elements.ts';
import { doorLetters } from '../../formats/link.ts';
import { FILL_NAMES, FILLS, type FillName } from '../../generator/geomorphs/fills/fills.ts';
import { divide } from '../../generator/geomorphs/lanes.ts';
import { Cell, GeomorphTile } from '../../generator/geomorphs/tile.ts';
import { paramsFor } from '../../generator/params/tuning.ts';
import type { TileStage } from '../../generator/record.ts';
import { Ink, MOLES } from '../drawing/colours.ts';
import { tint, write } from '../drawing/marks.ts';
import { Sheet } from '../drawing/sheet.ts';
import { markTemplate, TEMPLATE_LEGEND } from '../drawing/templates.ts';
import { biomeOf } from '../preview.ts';
import type { View } from '../tabs.ts';
import { labelled, legend, note, options, row, select, toggle } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';

const COLUMNS = 4;
/** The share of a tile's height that is left above it for its caption. */
const CAPTION = 0.2;

/** A geomorph tile for each of the 16 masks. */
export function tilesView(bench: Workbench): View {
  const sheet = new Sheet('The 16 geomorph tiles', refresh);
  const mixedFill = select(options(FILL_NAMES), refresh);
  const mixedChoice = labelled('The fill is mixed. Show', mixedFill);
  const templates = toggle('Mark the templates', refresh, true);
  const summary = note();

  function refresh(): void {
    const { setup } = bench;
    const params = paramsFor(biomeOf(setup), setup.tuning);
    const { fill, fillDensity, corridorWidth } = params;
    const fillName = fill === 'mixed' ? (mixedFill.value as FillName) : fill;
    const aim = params.tileSize * (fill === 'mixed' ? FILLS[fillName].tileScale : 1);
    const [width, height] = [setup.shape.width, setup.shape.height].map(
      (side) => divide(side, aim, corridorWidth).side,
    );
    const gap = Math.ceil(height * CAPTION);
    const [across, down] = [width + gap, height + gap];
    const pen = sheet.frame({ width: COLUMNS * across - gap, height: COLUMNS * down });
    const random = createRandom(setup.seed, 'tile sheet');
    const tile = new GeomorphTile({ width, height }, corridorWidth);

    for (let mask = 0; mask <= ALL_SIDES; mask++) {
      const rect = { x: (mask % COLUMNS) * across, y: gap + Math.floor(mask / COLUMNS) * down, width, height };
      const stageOf = (stage: TileStage): Parameters<typeof markTemplate>[1] => ({
        ...rect,
        stage,
        cells: tile.cells.slice(),
      });
      tile.drawBorder(mask);
      const border = stageOf('border');
      tile.drawPath();
      const path = stageOf('path');
      if (mask === 0) tile.cells.fill(Cell.Wall);
      else FILLS[fillName].fill(tile, fillDensity, random);
      tint(pen, rect, (i) => (tile.cells[i] === Cell.Wall ? Ink.grid : MOLES[0]));
      if (templates.input.checked) for (const stage of [border, path]) markTemplate(pen, stage);
      write(pen, `${mask} ${doorLetters(mask)}`, { x: rect.x, y: rect.y - gap / 2, align: 'left' });
    }
    mixedChoice.hidden = fill !== 'mixed';
    summary.textContent = `Tiles of ${width}x${height}, which fit a room of ${setup.shape.width}x${setup.shape.height}, with the ${fillName} fill. A room fills in any floor that is cut off.`;
  }

  mixedFill.value = 'halls';
  const colours = legend({ ...TEMPLATE_LEGEND, 'left open by the fill': MOLES[0], 'walled by the fill': Ink.grid });
  const controls = el('div', {}, row(templates.element, mixedChoice), colours, summary);
  return { name: 'Tiles', picture: sheet.element, controls, refresh };
}
