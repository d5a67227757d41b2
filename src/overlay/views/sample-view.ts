import { counted } from '../../core/counted.ts';
import { el } from '../../dom/elements.ts';
import type { Setup } from '../../formats/link.ts';
import { numberIn } from '../../formats/values.ts';
import { FIGURE_NAMES } from '../../generator/figures.ts';
import { SERIES_COLOURS } from '../drawing/colours.ts';
import { Sampler } from '../sampler.ts';
import { MOST_ROOMS, memberOf, type Series } from '../series.ts';
import type { View } from '../tabs.ts';
import { button, labelled, legend, note, numberField, row, toggle } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';
import { type Comparison, histogram, type Opener } from './histogram.ts';
import { pinControls } from './pin.ts';
import { scatter } from './scatter.ts';

const COUNT = { min: 1, max: MOST_ROOMS, step: 1 };
const HELP =
  'Each figure shows its mean, then its 5th to 95th percentile. Click a dot, a bar, min or max to open a room.';

function describe({ state, progress, measured }: Sampler): string {
  if (state === 'failed') return 'The worker that samples could not run. Check your connection, and try again.';
  if (state === 'cancelled') return 'Cancelled.';
  if (state !== 'done' || !measured) return `Sampling: ${Math.round(progress * 100)}%`;
  const { rooms, retryRate } = measured.summary;
  const seconds = (measured.milliseconds / 1000).toFixed(2);
  return `${counted(rooms, 'room')} in ${seconds} s, ${Math.round(retryRate * rooms)} re-run`;
}

/** The figures of many single rooms. It samples again whenever the settings change. */
export function sampleView(bench: Workbench, open: (setup: Setup) => void): View {
  const [a, b] = [new Sampler(report), new Sampler(report)];
  const opener: Opener = ({ series }, index) => open(memberOf(series, index));
  const plot = scatter(opener);
  const histograms = FIGURE_NAMES.map((name) => histogram(name, opener));
  const grid = el('div', 'o-histograms', ...histograms.map(({ element }) => element));
  const picture = el('div', 'o-sample', plot.element, grid);
  const pin = pinControls(bench);
  const everyMask = toggle('All 15 door masks', refresh);
  const countField = numberField(COUNT, (text) =>
    bench.attempt(() => {
      count = numberIn(COUNT)('rooms', text);
      refresh();
    }),
  );
  const cancel = button('Cancel', () => {
    for (const [sampler] of jobs()) sampler.cancel();
    report();
  });
  const again = button('Sample again', () => {
    for (const [sampler, series] of jobs()) sampler.start(series);
    report();
  });
  const progress = el('progress', { 'aria-label': 'Progress' });
  const status = el('span', { role: 'status' });
  const colours = legend({ 'A, pinned': SERIES_COLOURS.A, 'B, the present settings': SERIES_COLOURS.B });
  let count = 1000;
  let shown: Comparison | null = null;

  /** A and B take the same seeds, so that only the settings differ. */
  function jobs(): [Sampler, Series][] {
    const seriesOf = (setup: Setup): Series => ({
      setup: { ...setup, seed: bench.stem },
      count,
      everyMask: everyMask.input.checked,
    });
    const own: [Sampler, Series] = [b, seriesOf(bench.setup)];
    return bench.pinned ? [own, [a, seriesOf(bench.pinned)]] : [own];
  }

  function report(): void {
    const unfinished = jobs().find(([{ state }]) => state !== 'done')?.[0];
    const isRunning = unfinished?.state === 'running';
    status.textContent = describe(unfinished ?? b);
    progress.value = (unfinished ?? b).progress;
    progress.hidden = !isRunning;
    cancel.hidden = !isRunning;
    again.hidden = isRunning || !unfinished;
    picture.classList.toggle('o-stale', unfinished !== undefined);
    const pinned = bench.pinned && a.measured;
    if (unfinished || !b.measured || (shown?.b === b.measured && shown.a === pinned)) return;
    shown = { a: pinned, b: b.measured };
    for (const chart of [plot, ...histograms]) chart.show(shown);
  }

  function refresh(): void {
    pin.refresh();
    countField.show(count);
    everyMask.input.disabled = bench.setup.sketch !== undefined;
    colours.hidden = !bench.pinned;
    if (!bench.pinned) a.suspend();
    for (const [sampler, series] of jobs()) sampler.want(series);
    report();
  }

  const tools = row(labelled('Rooms', countField.element), everyMask.element, pin.buttons, cancel, again);
  tools.append(progress, status);
  return {
    name: 'Sample',
    picture,
    controls: el('div', {}, tools, note(HELP), row(colours, pin.changes)),
    refresh,
    leave(): void {
      for (const sampler of [a, b]) sampler.suspend();
    },
  };
}
