import { ROOM_KINDS } from '../../content/room-kinds.ts';
import { el, fill, whenChanged } from '../../dom/elements.ts';
import { type Run, roomOf } from '../../rules/state.ts';
import { hint } from '../input/hints.ts';
import type { Ui } from '../ui.ts';
import type { HudPart } from './part.ts';

/** In tiles: from the hero's centre to below the feet, and from a pedestal's top to below its price tag. */
const UNDER_HERO = 0.7;
const UNDER_WARES = 1.9;

function verbFor(run: Run): string | null {
  if (run.prompt === null) return null;
  if (run.prompt === 'stairs') return roomOf(run).offers.length > 0 ? 'Climb without choosing' : 'Climb';
  return ROOM_KINDS[roomOf(run).kind].stock?.forSale ? 'Shop' : 'Choose';
}

/** Under the hero, or lower where that would hide the wares or their prices. */
function topOf(run: Run): number {
  const wares = run.prompt === 'offer' ? roomOf(run).offers : [];
  return Math.max(run.hero.y + UNDER_HERO, ...wares.map(({ y }) => y + UNDER_WARES));
}

/** Says what the use button would do. */
export function createPrompt({ host, settings }: Ui): HudPart {
  const element = el('div', { class: 'prompt', role: 'status' });
  const show = whenChanged((verb: string | null) => fill(element, verb && hint(settings.values.keys, 'use'), verb));
  settings.changed.listen(() => show(null));
  return {
    element,
    update(run): void {
      const verb = verbFor(run);
      show(verb);
      if (!verb) return;
      const { x, y } = host.toClient({ x: run.hero.x, y: topOf(run) });
      Object.assign(element.style, { left: `${Math.round(x)}px`, top: `${Math.round(y)}px` });
    },
  };
}
