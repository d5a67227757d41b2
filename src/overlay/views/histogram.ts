import { FIGURES, type FigureName } from '../../generator/figures.ts';
import { axisOf, binsOf, tally } from '../drawing/axis.ts';
import { SERIES_COLOURS } from '../drawing/colours.ts';
import { Sheet } from '../drawing/sheet.ts';
import type { Result } from '../sampler.ts';
import { button, make } from '../widgets.ts';
import { formatFigure } from './figure-list.ts';

/** The present settings' sample, and the pinned one's if there is one. */
export interface Comparison {
  b: Result;
  a: Result | null;
}

export interface Chart {
  element: HTMLElement;
  show(comparison: Comparison): void;
}

/** Opens a room of a sample. */
export type Opener = (result: Result, index: number) => void;

/** In CSS pixels. One room in ten thousand must still show. */
const LOWEST_BAR = 2;

function describe({ summary }: Result, name: FigureName): string {
  const spread = summary.figures[name];
  if (!spread) return 'none';
  return `${formatFigure(spread.mean)} (${formatFigure(spread.p5)}–${formatFigure(spread.p95)})`;
}

/** One figure's spread. A bar opens one of its rooms, and the buttons at the ends open the outliers. */
export function histogram(name: FigureName, open: Opener): Chart {
  const sheet = new Sheet(`Histogram of ${name}`, draw);
  const [ofA, ofB] = [make('span', 'o-a'), make('span', 'o-b')];
  const ends = (['min', 'max'] as const).map((end) => {
    const find = (column: Float32Array): number => column.indexOf(axisOf([column])[end]);
    const title = `Open the room with the ${end === 'min' ? 'lowest' : 'highest'} ${name}`;
    return { end, element: button('', () => openWhere(find), { title }) };
  });
  let shown: Comparison | null = null;

  const columnsOf = ({ a, b }: Comparison): Float32Array[] => (a ? [b, a] : [b]).map(({ columns }) => columns[name]);

  function openWhere(find: (column: Float32Array) => number): void {
    const index = shown ? find(shown.b.columns[name]) : -1;
    if (shown && index >= 0) open(shown.b, index);
  }

  function draw(): void {
    if (!shown) return;
    const columns = columnsOf(shown);
    const bins = binsOf(axisOf(columns));
    const tallies = columns.map((column) => tally(column, bins));
    const most = Math.max(...tallies.flat());
    const { width, height } = sheet.size;
    const pitch = width / bins.count;
    const thickness = Math.min((pitch - 1) / tallies.length, 24);
    const pen = sheet.begin();
    for (const [order, counts] of tallies.entries()) {
      pen.fillStyle = order === 0 ? SERIES_COLOURS.B : SERIES_COLOURS.A;
      const offset = pitch / 2 + (tallies.length / 2 - order - 1) * thickness;
      for (const [bin, count] of counts.entries()) {
        const tall = count && Math.max(LOWEST_BAR, (count / most) * height);
        pen.fillRect(bin * pitch + offset, height - tall, thickness, tall);
      }
    }
  }

  sheet.element.onclick = ({ offsetX }): void => {
    if (!shown) return;
    const bins = binsOf(axisOf(columnsOf(shown)));
    const bin = Math.floor((offsetX / sheet.size.width) * bins.count);
    openWhere((column) => column.findIndex((value) => bins.of(value) === bin));
  };
  const caption = make('figcaption', { title: FIGURES[name] }, make('b', {}, name), ofB, ofA);
  return {
    element: make('figure', { ariaLabel: name }, caption, sheet.element, ...ends.map(({ element }) => element)),
    show(comparison): void {
      const { a, b } = comparison;
      const own = axisOf([b.columns[name]]);
      shown = comparison;
      ofB.textContent = describe(b, name);
      ofA.textContent = a ? describe(a, name) : '';
      for (const { end, element } of ends) {
        element.textContent = `${end} ${formatFigure(own[end])}`;
        element.hidden = b.summary.figures[name] === null;
      }
      draw();
    },
  };
}
