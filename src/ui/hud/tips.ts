import * as v from 'valibot';
import { isBoss } from '../../content/creatures.ts';
import { el, fill, whenChanged } from '../../dom/elements.ts';
import { type Run, roomOf } from '../../rules/state.ts';
import { sprite } from '../sprite.ts';
import { readStored, writeStored } from '../storage.ts';
import type { Ui } from '../ui.ts';
import { ENCOUNTERS, firstMet } from './encounters.ts';
import { isInFirstRoom } from './lessons.ts';
import type { HudPart } from './part.ts';

const STORED_AS = 'tips';
const names = v.fallback(v.array(v.string()), []);
/** In steps: between two looks round, and from one tip to the next. */
const LOOK_EVERY = 20;
const READING_TIME = 330;

/** One line on each new thing, once in a browser. It waits for the first lessons, and gives way to a boss's bar. */
export function createTips({ host }: Ui): HudPart {
  const element = el('div', { class: 'tip', role: 'status' });
  const known = [...v.parse(names, readStored(STORED_AS))];
  let wait = 0;
  const beginRun = whenChanged((_: Run) => {
    fill(element);
    wait = 0;
  });
  return {
    element,
    update(run, events): void {
      beginRun(run);
      // A raid is over too soon to wait its turn.
      if (!known.includes('raid') && events.some(({ type }) => type === 'raidBegan')) wait = 0;
      if (--wait > 0 || host.practice || host.screen !== 'playing') return;
      const isBusy = isInFirstRoom(run) || roomOf(run).enemies.some(({ kind }) => isBoss(kind));
      const name = isBusy ? undefined : firstMet(run, known);
      wait = name ? READING_TIME : LOOK_EVERY;
      if (!name) return;
      known.push(name);
      writeStored(STORED_AS, known);
      fill(element, el('div', 'passing', sprite(ENCOUNTERS[name].icon), ENCOUNTERS[name].text));
    },
  };
}
