import type { GameEvent } from '../../rules/events.ts';
import { describeGoods } from '../../rules/offers.ts';
import type { Run } from '../../rules/state.ts';
import { type Child, el, fill, whenChanged } from '../dom.ts';
import { goodsIcon } from '../sprite.ts';
import type { HudPart } from './part.ts';

const REFUSALS = {
  noCharge: 'No dig charge. Kills refill them.',
  nothingToDig: 'Face an inner wall to dig.',
  tooDear: 'Not enough coins.',
  fullHealth: 'You are not hurt.',
};

function noticeOf(event: GameEvent): Child[] | null {
  switch (event.type) {
    case 'refused':
      return [REFUSALS[event.why]];
    case 'sealed':
      return ['The doors are sealed. Clear the room.'];
    case 'unsealed':
      return ['The way up is open.'];
    case 'revived':
      return ['Back on your feet.'];
    case 'took':
      return [goodsIcon(event.goods), el('strong', {}, describeGoods(event.goods).title)];
    default:
      return null;
  }
}

/** One short line at a time, so that nothing is told by sound alone. */
export function createNotices(): HudPart {
  const element = el('div', { class: 'notice', role: 'status' });
  const clearForNewRun = whenChanged((_: Run) => fill(element));
  return {
    element,
    update(run, events): void {
      clearForNewRun(run);
      const notice = events.map(noticeOf).findLast(Boolean);
      if (notice) fill(element, el('div', 'passing', ...notice));
    },
  };
}
