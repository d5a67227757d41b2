import { el } from '../../dom/elements.ts';
import { FIGURES, type FigureName } from '../../generator/figures.ts';
import { axisOf, binsOf, tally } from '../drawing/axis.ts';
import { SERIES_COLOURS } from '../drawing/colours.ts';
import { Sheet } from '../drawing/sheet.ts';
import type { MeasuredSeries } from '../sampler.ts';
import { button } from '../widgets.ts';
import { formatFigure } from './figure-list.ts';

/** The present settings' sample, and the pinned one's if there is one. */
export interface Comparison {
  b: MeasuredSeries;
  a: MeasuredSeries | null;
}

export interface Chart {
  element: HTMLElement;
  show(comparison: Comparison): void;
}

/** Opens a room of a sample. */
export type Opener = (measured: MeasuredSeries, index: number) => void;

/** In CSS pixels. One room in ten thousand must still show. */
const LOWEST_BAR = 2;

function describe({ summary }: MeasuredSeries, name: FigureName): string {
  const spread = summary.figures[name];
  if (!spread) return 'none';
  return `${formatFigure(spread.mean)} (${formatFigure(spread.p5)}–${formatFigure(spread.p95)})`;
}

/** From left to right, as their bars stand in a bin. */
const samplesOf = ({ a, b }: Comparison): MeasuredSeries[] => (a ? [a, b] : [b]);

/** One figure's spread. A bar opens one of its rooms, and the buttons at the ends open the outliers. */
export function histogram(name: FigureName, open: Opener): Chart {
  const sheet = new Sheet(`Histogram of ${name}`, draw);
  const [ofA, ofB] = [el('span', 'o-a'), el('span', 'o-b')];
  const ends = { min: el('span'), max: el('span') };
  let shown: Comparison | null = null;

  const columnsOf = (comparison: Comparison): Float32Array[] =>
    samplesOf(comparison).map(({ columns }) => columns[name]);

  /** In the order of their values, so that the outer one is the end of the axis. */
  function outlierButtons(comparison: Comparison, end: 'min' | 'max'): HTMLElement[] {
    const outliers = samplesOf(comparison)
      .filter(({ summary }) => summary.figures[name] !== null)
      .map((measured) => ({ measured, value: axisOf([measured.columns[name]])[end] }))
      .sort((left, right) => left.value - right.value);
    return outliers.map(({ measured, value }) => {
      const isA = measured === comparison.a;
      const title = `Open ${isA ? "A's" : 'the'} room with the ${end === 'min' ? 'lowest' : 'highest'} ${name}`;
      const openIt = (): void => open(measured, measured.columns[name].indexOf(value));
      return button(`${isA ? 'A' : end} ${formatFigure(value)}`, openIt, { title, class: isA ? 'o-of-a' : '' });
    });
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
      pen.fillStyle = order === tallies.length - 1 ? SERIES_COLOURS.B : SERIES_COLOURS.A;
      const offset = pitch / 2 + (order - tallies.length / 2) * thickness;
      for (const [bin, count] of counts.entries()) {
        const tall = count && Math.max(LOWEST_BAR, (count / most) * height);
        pen.fillRect(bin * pitch + offset, height - tall, thickness, tall);
      }
    }
  }

  sheet.element.onclick = ({ offsetX }): void => {
    if (!shown) return;
    const bins = binsOf(axisOf(columnsOf(shown)));
    const along = (offsetX / sheet.size.width) * bins.count;
    const samples = samplesOf(shown);
    // The nearer bar of the bin comes first.
    for (const measured of along % 1 < 0.5 ? samples : samples.reverse()) {
      const index = measured.columns[name].findIndex((value) => bins.of(value) === Math.floor(along));
      if (index < 0) continue;
      open(measured, index);
      return;
    }
  };
  const caption = el('figcaption', { title: FIGURES[name] }, el('b', {}, name), ofB, ofA);
  return {
    element: el('figure', { 'aria-label': name }, caption, sheet.element, el('div', 'o-ends', ends.min, ends.max)),
    show(comparison): void {
      const { a, b } = comparison;
      shown = comparison;
      ofB.textContent = describe(b, name);
      ofA.textContent = a ? describe(a, name) : '';
      for (const end of ['min', 'max'] as const) ends[end].replaceChildren(...outlierButtons(comparison, end));
      draw();
    },
  };
}
