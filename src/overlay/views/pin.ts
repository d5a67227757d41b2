import { el } from '../../dom/elements.ts';
import { doorLetters, type Setup } from '../../formats/link.ts';
import { paramsFor } from '../../generator/params/tuning.ts';
import { markOf } from '../file-name.ts';
import { biomeOf } from '../preview.ts';
import { workOf } from '../sketching/work.ts';
import { button, note } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';

function settingsOf(setup: Setup): Record<string, string | number> {
  const { style, width, height, mask } = setup.shape;
  const place = { floor: setup.depth, biome: biomeOf(setup), style, size: `${width}x${height}` };
  const sketch = setup.sketch ? markOf(setup.sketch.join()) : 'none';
  return { ...place, doors: doorLetters(mask), sketch, ...paramsFor(biomeOf(setup), setup.tuning) };
}

export function describeRooms(setup: Setup): string {
  const { style, size, biome, floor } = settingsOf(setup);
  return `Single rooms: ${style}, ${size}, ${setup.sketch ? 'from your sketch, ' : ''}in the ${biome} on floor ${floor}.`;
}

export function contrast(a: Setup, b: Setup): string {
  const [before, after] = [settingsOf(a), settingsOf(b)];
  const changes = Object.keys(before).filter((key) => before[key] !== after[key]);
  if (changes.length === 0) return 'A is pinned. Change something to make B.';
  return `From A to B: ${changes.map((key) => `${key} ${before[key]} → ${after[key]}`).join(', ')}`;
}

/** The buttons that pin the present settings as A, and a line that says what is on show, or how B differs. */
export function pinControls(bench: Workbench): { buttons: HTMLElement; changes: HTMLElement; refresh(): void } {
  const pin = button('', () => {
    bench.pinned = bench.pinned ? null : bench.setup;
    bench.changed.emit();
  });
  const back = button(
    'Back to A',
    () => bench.pinned && bench.change({ ...bench.pinned, ...workOf(bench.pinned), seed: bench.setup.seed }),
  );
  const changes = note();
  return {
    buttons: el('span', 'o-row', pin, back),
    changes,
    refresh(): void {
      const { pinned, setup } = bench;
      pin.textContent = pinned ? 'Unpin A' : 'Pin as A';
      back.hidden = !pinned;
      changes.textContent = pinned ? contrast(pinned, setup) : describeRooms(setup);
    },
  };
}
