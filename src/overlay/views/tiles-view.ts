import { ALL_SIDES } from '../../core/sides.ts';
import { el } from '../../dom/elements.ts';
import { doorLetters } from '../../formats/link.ts';
import { tilesAsFloor } from '../../formats/tile-sheet.ts';
import { geomorphTile, type TileJson } from '../../generator/geomorphs/tile-set.ts';
import type { Floor } from '../../generator/layout.ts';
import { commandOf, fillFlag, tunedValues } from '../command.ts';
import { TILE_EXPORTS } from '../downloads.ts';
import { Ink, MOLES } from '../drawing/colours.ts';
import { tint, write } from '../drawing/marks.ts';
import { Sheet } from '../drawing/sheet.ts';
import { TEMPLATE_LEGEND } from '../drawing/templates.ts';
import { nameFor } from '../file-name.ts';
import { biomeOf } from '../preview.ts';
import type { View } from '../tabs.ts';
import { copyable, downloadButtons } from '../transfer.ts';
import { legend, row, toggle } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';
import { tileChoice } from './tile-choice.ts';

const COLUMNS = 4;
/** The share of a tile's height that is left above it for its caption. */
const CAPTION = 0.2;

function colourOf({ rows, border, path }: TileJson, index: number, showsTemplates: boolean): string {
  const at = (picture: readonly string[]): string =>
    picture[Math.floor(index / rows[0].length)][index % rows[0].length];
  if (showsTemplates && at(border) === '#') return TEMPLATE_LEGEND['border template'];
  if (showsTemplates && at(path) === 'o') return TEMPLATE_LEGEND['path template'];
  return at(rows) === '#' ? Ink.grid : MOLES[0];
}

/** A geomorph tile for each of the 16 masks, as `molespire tiles` makes them. */
export function tilesView(bench: Workbench): View {
  const sheet = new Sheet('The 16 geomorph tiles', refresh);
  const choice = tileChoice(bench);
  const templates = toggle('Mark the templates', refresh, true);
  const command = copyable(bench, 'Command for the tiles');
  let tiles: TileJson[] = [];

  function place(): Pick<Floor, 'seed' | 'depth' | 'biome'> {
    const { setup } = bench;
    return { seed: setup.seed, depth: setup.depth, biome: biomeOf(setup) };
  }

  function refresh(): void {
    const { width, height, fill } = choice.read();
    const options = { ...place(), params: tunedValues(bench.setup), width, height, fill };
    const gap = Math.ceil(height * CAPTION);
    const [across, down] = [width + gap, height + gap];
    const pen = sheet.frame({ width: COLUMNS * across - gap, height: COLUMNS * down });
    tiles = Array.from({ length: ALL_SIDES + 1 }, (_, mask) => geomorphTile({ ...options, mask }));
    for (const [mask, tile] of tiles.entries()) {
      const rect = { x: (mask % COLUMNS) * across, y: gap + Math.floor(mask / COLUMNS) * down, width, height };
      tint(pen, rect, (index) => colourOf(tile, index, templates.input.checked));
      write(pen, `${mask} ${doorLetters(mask)}`, { x: rect.x, y: rect.y - gap / 2, align: 'left' });
    }
    command.box.value = commandOf('tiles', bench.setup, [`--size ${width}x${height}`, fillFlag(fill)]);
  }

  const colours = legend({ ...TEMPLATE_LEGEND, 'left open by the fill': MOLES[0], 'walled by the fill': Ink.grid });
  const formats = downloadButtons(bench, Object.keys(TILE_EXPORTS), (format) => {
    const set = tilesAsFloor(tiles, place());
    return TILE_EXPORTS[format](tiles, set, nameFor(set, 'tiles'));
  });
  const controls = el(
    'div',
    {},
    row(...choice.elements),
    row(templates.element, colours),
    row('Download the set', ...formats),
    command.element,
  );
  return { name: 'Tiles', picture: sheet.element, controls, refresh };
}
