import { el } from '../../dom/elements.ts';
import { doorLetters } from '../../formats/link.ts';
import type { Room } from '../../generator/layout.ts';
import { DEFAULT_MAP, generateMap } from '../../generator/map.ts';
import { commandOf, fillFlag } from '../command.ts';
import { EXPORTS } from '../downloads.ts';
import { Ink } from '../drawing/colours.ts';
import { Lens } from '../drawing/lens.ts';
import { ruleGrid } from '../drawing/marks.ts';
import { putPlan } from '../drawing/plan-canvas.ts';
import { Sheet } from '../drawing/sheet.ts';
import { nameFor } from '../file-name.ts';
import { optionsOf } from '../preview.ts';
import type { View } from '../tabs.ts';
import { copyable, downloadButtons } from '../transfer.ts';
import { row, toggle } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';
import { fact, figuresOf } from './figure-list.ts';
import { ownNumber, tileChoice } from './tile-choice.ts';

/** It is made again with each move of a slider, so larger maps are left to the command line. */
const COUNT = { min: 1, max: 24, step: 1 };
const FORMATS = Object.keys(EXPORTS).filter((format) => format !== 'PNG moles');

/** One seamless map of many geomorph tiles, as `molespire map` makes it. */
export function mapView(bench: Workbench): View {
  const sheet = new Sheet('A map of many tiles', draw);
  const lens = new Lens(sheet, draw, { dragsByOne: true });
  const plan = el('canvas');
  const [across, down] = ['Columns', 'Rows'].map((name) => ownNumber(bench, name, COUNT));
  const choice = tileChoice(bench);
  const seams = toggle('Seams', draw);
  const command = copyable(bench, 'Command for the map');
  const figures = el('span', 'o-facts');
  let map: Room;

  function draw(): void {
    const pen = lens.frame(map);
    pen.drawImage(plan, 0, 0, map.width, map.height);
    if (seams.input.checked) ruleGrid(pen, map, { cell: choice.read(), colour: Ink.plum });
  }

  function refresh(): void {
    const { setup } = bench;
    const { mask } = setup.shape;
    const { width, height, fill } = choice.read();
    const [columns, rows] = [across.or(DEFAULT_MAP.columns), down.or(DEFAULT_MAP.rows)];
    const shape = [`--tiles ${columns}x${rows}`, `--tile-size ${width}x${height}`, `--doors ${doorLetters(mask)}`];
    const text = commandOf('map', setup, [...shape, fillFlag(fill)]);
    // The command says all that decides the map.
    if (text === command.box.value) return;
    command.box.value = text;
    map = generateMap({ ...optionsOf(setup), columns, rows, tileWidth: width, tileHeight: height, fill, mask });
    putPlan(plan, map);
    figures.replaceChildren(fact('size', `${map.width}x${map.height}`), ...figuresOf(map));
    draw();
  }

  const formats = downloadButtons(bench, FORMATS, (format) => EXPORTS[format](map, nameFor(map, 'map')));
  const controls = el(
    'div',
    {},
    row(across.element, down.element, ...choice.elements),
    figures,
    row('Download the map', ...formats, seams.element),
    command.element,
  );
  return { name: 'Map', picture: sheet.element, controls, refresh };
}
