import { IDLE, type Intent } from '../rules/intent.ts';
import { type Run, roomOf } from '../rules/state.ts';
import { withCaution } from './caution.ts';
import { explore, moveOn } from './exploring.ts';
import { fight } from './fighting.ts';
import { loot, wantedOffer } from './looting.ts';
import { noticeThreats } from './threats.ts';

/** What the bot asks of the next step. It keeps no plan, so it can take over any run at any moment. */
export function botIntent(run: Run): Intent {
  if (run.phase === 'choosing') {
    const room = roomOf(run);
    const offer = wantedOffer(run.hero, room);
    return { ...IDLE, choose: offer ? room.offers.indexOf(offer) : 'leave' };
  }
  if (run.phase !== 'playing') return IDLE;
  const threats = noticeThreats(run);
  if (run.hero.pose === 'dodge' || run.hero.pose === 'dig') return IDLE;
  return withCaution(run, fight(run) ?? loot(run) ?? explore(run) ?? moveOn(run), threats);
}
