import { rewardSign } from '../../art/sprite-names.ts';
import { REWARDS } from '../../content/rewards.ts';
import { isStart } from '../../content/room-kinds.ts';
import { type Child, el, fill, whenChanged } from '../../dom/elements.ts';
import type { GameEvent } from '../../rules/events.ts';
import { describeGoods } from '../../rules/offers.ts';
import { type Run, roomOf } from '../../rules/state.ts';
import { hint } from '../input/hints.ts';
import { goodsIcon, sprite } from '../sprite.ts';
import type { Ui } from '../ui.ts';
import type { HudPart } from './part.ts';

const REFUSALS = {
  noCharge: 'No dig charge. Hits refill them.',
  hardGround: 'You cannot dig here. Find bare earth.',
  tooDear: 'Not enough coins.',
  fullHealth: 'You are not hurt.',
  alreadyHeld: 'You hold that already.',
};

function noticeOf(event: GameEvent): Child[] | null {
  switch (event.type) {
    case 'refused':
      return [REFUSALS[event.why]];
    case 'flushed':
      return ['Stamped out! A cracked mark reaches underground.'];
    case 'cleared':
      return [sprite(rewardSign(event.reward)), `Room cleared. ${REWARDS[event.reward].title}!`];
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

/** A room with one door, and nobody in it, leaves nothing to do but to go back. */
function isAtDeadEnd(run: Run): boolean {
  const { doors, enemies, kind } = roomOf(run);
  return doors.length === 1 && enemies.length === 0 && run.room !== run.exit && !isStart({ kind });
}

/** One short line at a time, so that nothing is told by sound alone. */
export function createNotices({ settings }: Ui): HudPart {
  const element = el('div', { class: 'notice', role: 'status' });
  const clearForNewRun = whenChanged((_: Run) => fill(element));
  let knowsTravel = false;
  const travelTip = (run: Run, events: readonly GameEvent[]): Child[] | null => {
    const entered = events.find((event) => event.type === 'roomEntered');
    if (!entered) return null;
    knowsTravel ||= entered.by === null;
    if (knowsTravel || run.depth > 1 || !isAtDeadEnd(run)) return null;
    return [hint(settings.values.keys, 'map'), 'to travel to a room you have seen'];
  };
  return {
    element,
    update(run, events): void {
      clearForNewRun(run);
      const notice = events.map(noticeOf).findLast(Boolean) ?? travelTip(run, events);
      if (notice) fill(element, el('div', 'passing', ...notice));
    },
  };
}
