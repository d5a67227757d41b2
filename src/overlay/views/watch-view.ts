import { el } from '../../dom/elements.ts';
import { GROUND_LEGEND, PROP_LEGEND } from '../../formats/plan.ts';
import { Ink, MOLE_LEGEND, toCssLegend } from '../drawing/colours.ts';
import { MERGE_LEGEND, PIECE_LEGEND } from '../drawing/layers.ts';
import { paintMoment, TRACE_LEGEND } from '../drawing/moment.ts';
import { PLAN_LEGEND } from '../drawing/plan-canvas.ts';
import { Sheet } from '../drawing/sheet.ts';
import { TEMPLATE_LEGEND } from '../drawing/templates.ts';
import { narrate, type Telling } from '../narration.ts';
import type { Preview } from '../preview.ts';
import { openReRun } from '../re-run.ts';
import type { View } from '../tabs.ts';
import { button, labelled, legend, options, row, select } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';

const STEP_MS = 55;
const SPEEDS = ['0.25', '1', '4', '16'];
/** A tab that was hidden does not make up for lost time. */
const LONGEST_FRAME_MS = 100;

function legendFor({ room }: Preview): HTMLElement {
  const { enemy, chest } = PLAN_LEGEND;
  const laid = toCssLegend({ ...GROUND_LEGEND, ...PROP_LEGEND });
  const own = room.style === 'tunnels' ? { ...MOLE_LEGEND, ...TRACE_LEGEND, ...MERGE_LEGEND } : TEMPLATE_LEGEND;
  return legend({ ...own, ...(room.pieces.length > 0 && PIECE_LEGEND), 'this step': Ink.amber, enemy, chest, ...laid });
}

/** Plays the generator's own record of the room. */
export function watchView(bench: Workbench): View {
  const sheet = new Sheet('The room being dug', draw);
  const strip = new Sheet('Each step in its colour', drawStrip);
  const scrubber = el('input', { type: 'range', min: '1', 'aria-label': 'Step' });
  const playButton = button('Play', () => (frame === null ? play() : pause()), { class: 'o-play' });
  const speed = select(options(SPEEDS), () => {});
  const caption = el('p', 'o-caption');
  const legendRow = row();
  let preview: Preview | null = null;
  let tellings: Telling[] = [];
  let count = 1;
  let frame: number | null = null;

  function draw(): void {
    if (!preview) return;
    paintMoment(sheet, preview, count);
    const text = tellings[count - 1].text + (count === tellings.length ? ' The room is finished.' : '');
    scrubber.value = String(count);
    scrubber.ariaValueText = text;
    caption.replaceChildren(el('span', 'o-note', `Step ${count} of ${tellings.length}. `), text);
  }

  function drawStrip(): void {
    const pen = strip.begin();
    const width = strip.size.width / tellings.length;
    for (const [index, { colour }] of tellings.entries()) {
      pen.fillStyle = colour;
      pen.fillRect(index * width, 0, width + 0.5, strip.size.height);
    }
  }

  function pause(): void {
    if (frame !== null) cancelAnimationFrame(frame);
    frame = null;
    playButton.textContent = 'Play';
  }

  function play(): void {
    if (count === tellings.length) count = 1;
    playButton.textContent = 'Pause';
    let [last, owed] = [performance.now(), 0];
    frame = requestAnimationFrame(function advance(): void {
      const now = performance.now();
      owed += (Math.min(now - last, LONGEST_FRAME_MS) * Number(speed.value)) / STEP_MS;
      last = now;
      for (; count < tellings.length && owed >= tellings[count - 1].dwell; count++) owed -= tellings[count - 1].dwell;
      if (count !== scrubber.valueAsNumber) draw();
      if (count < tellings.length) frame = requestAnimationFrame(advance);
      else pause();
    });
  }

  function seek(to: number): void {
    pause();
    count = Math.max(1, Math.min(to, tellings.length));
    draw();
  }

  function skip(way: -1 | 1): void {
    let to = count + way;
    while (tellings[to - 1]?.dwell <= 1) to += way;
    seek(to);
  }

  /** Opening the view plays the record. A change of settings shows its end at once. */
  function refresh(): void {
    if (preview === bench.preview) return;
    const isOpening = preview === null;
    preview = bench.preview;
    tellings = narrate(preview.steps);
    scrubber.max = String(tellings.length);
    legendRow.replaceChildren(legendFor(preview));
    drawStrip();
    seek(tellings.length);
    if (isOpening && !matchMedia('(prefers-reduced-motion: reduce)').matches) play();
  }

  function findReRun(): void {
    const former = preview;
    openReRun(bench);
    if (preview !== former) play();
  }

  speed.value = '1';
  scrubber.oninput = (): void => seek(scrubber.valueAsNumber);
  const transport = row(
    playButton,
    button('«', () => skip(-1), { 'aria-label': 'Previous event', title: 'Previous event' }),
    button('‹', () => seek(count - 1), { 'aria-label': 'Step back', title: 'Step back' }),
    button('›', () => seek(count + 1), { 'aria-label': 'Step forward', title: 'Step forward' }),
    button('»', () => skip(1), { 'aria-label': 'Next event', title: 'Next event' }),
    el('div', 'o-timeline', scrubber, strip.element),
    labelled('Speed', speed),
    button('Find a re-run', findReRun, { title: 'Open a seed whose first attempt fails' }),
  );
  return {
    name: 'Watch',
    picture: sheet.element,
    controls: el('div', {}, transport, caption, legendRow),
    refresh,
    leave(): void {
      pause();
      preview = null;
    },
  };
}
