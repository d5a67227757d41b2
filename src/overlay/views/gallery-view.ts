import { el } from '../../dom/elements.ts';
import type { Setup } from '../../formats/link.ts';
import { PLAN_LEGEND, putPlan } from '../drawing/plan-canvas.ts';
import { singleRoom } from '../preview.ts';
import { memberOf } from '../series.ts';
import type { View } from '../tabs.ts';
import { legend, row, toggle } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';
import { pinControls } from './pin.ts';

const COUNT = 24;
/** The largest rooms take seconds between them, so the page gets a turn this often. */
const SHIFT_MS = 50;

/** The single room from 24 seeds. A click opens one. */
export function galleryView(bench: Workbench, open: (setup: Setup) => void): View {
  const pin = pinControls(bench);
  const showA = toggle('Show A in place of B', refresh);

  function member(index: number): Setup {
    const setup = (showA.input.checked && bench.pinned) || bench.setup;
    return memberOf({ setup: { ...setup, seed: bench.stem }, count: COUNT, everyMask: false }, index);
  }

  const frames = Array.from({ length: COUNT }, (_, index) => {
    const [canvas, caption] = [el('canvas'), el('span', {}, '…')];
    const element = el('button', { type: 'button' }, canvas, caption);
    element.onclick = (): void => open(member(index));
    return { element, canvas, caption };
  });

  let nextShift: ReturnType<typeof setTimeout> | undefined;

  function drawFrom(first: number): void {
    const until = performance.now() + SHIFT_MS;
    let index = first;
    do {
      const { element, canvas, caption } = frames[index];
      const room = singleRoom(member(index));
      putPlan(canvas, room);
      caption.textContent = room.seed;
      element.ariaCurrent = String(room.seed === bench.setup.seed);
    } while (++index < COUNT && performance.now() < until);
    for (const [each, { element }] of frames.entries()) element.classList.toggle('o-stale', each >= index);
    if (index < COUNT) nextShift = setTimeout(drawFrom, 0, index);
  }

  function leave(): void {
    clearTimeout(nextShift);
  }

  function refresh(): void {
    pin.refresh();
    showA.element.hidden = !bench.pinned;
    showA.input.checked &&= bench.pinned !== null;
    leave();
    drawFrom(0);
  }

  return {
    name: 'Gallery',
    picture: el('div', 'o-gallery', ...frames.map(({ element }) => element)),
    controls: el('div', {}, row(pin.buttons, showA.element), legend(PLAN_LEGEND), pin.changes),
    refresh,
    leave,
  };
}
