import type { Point } from '../../core/grid.ts';
import { distance, nearest } from '../../core/vector.ts';
import { el } from '../../dom/elements.ts';
import { FIGURE_NAMES, type FigureName } from '../../generator/figures.ts';
import { type Axis, axisOf, ticksOf } from '../drawing/axis.ts';
import { Ink, SERIES_COLOURS } from '../drawing/colours.ts';
import { faintly, write } from '../drawing/marks.ts';
import { putPlan } from '../drawing/plan-canvas.ts';
import { type Pen, Sheet } from '../drawing/sheet.ts';
import { singleRoom } from '../preview.ts';
import type { MeasuredSeries } from '../sampler.ts';
import { memberOf } from '../series.ts';
import { labelled, options, row, select } from '../widgets.ts';
import { formatFigure } from './figure-list.ts';
import type { Chart, Comparison, Opener } from './histogram.ts';

interface Dot extends Point {
  measured: MeasuredSeries;
  index: number;
}

// In CSS pixels.
const MARGIN = { left: 40, right: 8, top: 6, bottom: 20 };
const DOT = 3;
const REACH = 14;

/** Rooms with the same whole values are shaken apart, evenly, by the multiples of two irrational numbers. */
const SHAKE = { x: 0.7548776662, y: 0.569840291, span: 0.6 };

function shaken(axis: Axis, value: number, turns: number): number {
  return axis.isWhole ? value + ((turns % 1) - 0.5) * SHAKE.span : value;
}

function scaleOf({ min, max, isWhole }: Axis, from: number, to: number): (value: number) => number {
  const spare = (max - min) * 0.02 + (isWhole ? 0.5 : 0.001);
  return (value) => from + ((value - min + spare) / (max - min + 2 * spare)) * (to - from);
}

/** Any two figures, with a dot for each room. Pointing at one shows its room, and a click opens it. */
export function scatter(open: Opener): Chart {
  const sheet = new Sheet('Scatter plot', draw);
  const [across, up] = [select(options(FIGURE_NAMES), draw), select(options(FIGURE_NAMES), draw)];
  const [plan, caption, marker] = [el('canvas'), el('span'), el('i', 'o-marker')];
  const inset = el('div', { class: 'o-inset', hidden: true }, plan, caption);
  const names = (): FigureName[] => [across.value, up.value] as FigureName[];
  let shown: Comparison | null = null;
  let dots: Dot[] = [];
  let pointedAt: Dot | undefined;

  function drawGrid(pen: Pen, axes: Axis[], [toX, toY]: ((value: number) => number)[]): void {
    const { width, height } = sheet.size;
    pen.fillStyle = Ink.grid;
    for (const tick of ticksOf(axes[0])) {
      pen.fillRect(Math.round(toX(tick)), MARGIN.top, 1, height - MARGIN.top - MARGIN.bottom);
      write(pen, formatFigure(tick), { x: toX(tick), y: height - MARGIN.bottom / 2, colour: Ink.quiet });
    }
    for (const tick of ticksOf(axes[1])) {
      pen.fillRect(MARGIN.left, Math.round(toY(tick)), width - MARGIN.left - MARGIN.right, 1);
      write(pen, formatFigure(tick), { x: MARGIN.left - 5, y: toY(tick), colour: Ink.quiet, align: 'right' });
    }
  }

  function draw(): void {
    if (!shown) return;
    const { width, height } = sheet.size;
    const samples = shown.a ? [shown.a, shown.b] : [shown.b];
    const axes = names().map((name) => axisOf(samples.map(({ columns }) => columns[name])));
    const toX = scaleOf(axes[0], MARGIN.left, width - MARGIN.right);
    const toY = scaleOf(axes[1], height - MARGIN.bottom, MARGIN.top);
    const pen = sheet.begin();
    drawGrid(pen, axes, [toX, toY]);
    dots = samples.flatMap((measured, order) => {
      const [xs, ys] = names().map((name) => measured.columns[name]);
      const own = Array.from(xs, (value, index) => {
        const turn = index + order * xs.length;
        const [x, y] = [shaken(axes[0], value, turn * SHAKE.x), shaken(axes[1], ys[index], turn * SHAKE.y)];
        return { x: toX(x), y: toY(y), measured, index };
      }).filter(({ x, y }) => !Number.isNaN(x + y));
      pen.fillStyle = measured === shown?.b ? SERIES_COLOURS.B : SERIES_COLOURS.A;
      faintly(pen, xs.length > 3000 ? 0.4 : 0.7, () => {
        for (const { x, y } of own) pen.fillRect(x - DOT / 2, y - DOT / 2, DOT, DOT);
      });
      return own;
    });
    point(undefined);
  }

  function dotAt(event: MouseEvent): Dot | undefined {
    const pointer = sheet.pointOf(event);
    const dot = nearest(pointer, dots);
    return dot && distance(dot, pointer) <= REACH ? dot : undefined;
  }

  function point(dot: Dot | undefined): void {
    if (dot === pointedAt) return;
    pointedAt = dot;
    inset.hidden = marker.hidden = !dot;
    sheet.element.style.cursor = dot ? 'pointer' : '';
    if (!dot) return;
    const { measured, index, x, y } = dot;
    const room = singleRoom(memberOf(measured.series, index));
    const values = names().map((name) => `${name} ${formatFigure(measured.columns[name][index])}`);
    putPlan(plan, room);
    caption.textContent = `${measured === shown?.a ? 'A: ' : ''}${room.seed}\n${values.join(', ')}`;
    marker.style.translate = `${x}px ${y}px`;
    inset.dataset.side = x < sheet.size.width / 2 ? 'right' : 'left';
  }

  across.value = 'share';
  up.value = 'winding';
  sheet.element.onpointermove = (event): void => point(dotAt(event));
  sheet.element.onpointerleave = (): void => point(undefined);
  sheet.element.onclick = (event): void => {
    const dot = dotAt(event);
    point(undefined);
    if (dot) open(dot.measured, dot.index);
  };
  marker.hidden = true;
  const plot = el('div', 'o-plot', sheet.element, marker, inset);
  return {
    element: el('div', 'o-scatter', row(labelled('Up', up), labelled('Across', across)), plot),
    show(comparison): void {
      shown = comparison;
      draw();
    },
  };
}
