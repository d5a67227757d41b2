import type { Style } from '../content/bot-styles.ts';
import { STYLES } from '../content/bot-styles.ts';
import { whim } from '../core/random.ts';
import { turned } from '../core/vector.ts';
import { IDLE, type Intent } from '../rules/intent.ts';
import { isFighting, type Run, roomOf } from '../rules/state.ts';
import { dive, steer } from './burrowing.ts';
import { stayingIn, withCare, withCaution } from './caution.ts';
import { explore, moveOn } from './exploring.ts';
import { fight } from './fighting.ts';
import { loot, wantedOffer } from './looting.ts';
import { noticeThreats } from './threats.ts';
import { canDive, leaveIsland } from './walking.ts';

function isRunning(run: Run, { runs }: Style): boolean {
  const { sealed, enemies } = roomOf(run);
  return runs && !sealed && enemies.length > 0;
}

function planOf(run: Run, style: Style): Intent {
  if (isRunning(run, style)) return moveOn(run, style);
  return fight(run) ?? loot(run, style) ?? explore(run) ?? moveOn(run, style);
}

/** What a style's habits make of a plan. */
function withHabits(run: Run, plan: Intent, style: Style): Intent {
  const { hero } = run;
  const aim = plan.aim && style.aimError > 0 ? turned(plan.aim, (2 * whim(run.tick) - 1) * style.aimError) : plan.aim;
  if (!isFighting(roomOf(run))) return { ...plan, aim };
  if (style.mashes) return { ...plan, attack: true, dodge: hero.dodgeCooldown === 0, dig: canDive(run) };
  return { ...plan, aim };
}

/** What the bot asks of the next step. It keeps no plan, so it can take over any run at any moment. */
export function botIntent(run: Run, style: Style = STYLES.skilled): Intent {
  if (run.phase === 'choosing') {
    const room = roomOf(run);
    const offer = wantedOffer(run.hero, room, style);
    return { ...IDLE, choose: offer ? room.offers.indexOf(offer) : 'leave' };
  }
  if (run.phase !== 'playing') return IDLE;
  const threats = style.mashes ? [] : noticeThreats(run, style);
  if (run.hero.pose === 'dodge') return IDLE;
  const picksItsDigs = style.digsInFights && !style.mashes && !isRunning(run, style);
  if (run.hero.pose === 'dig') return picksItsDigs ? steer(run, threats) : IDLE;
  const rescue = leaveIsland(run);
  if (rescue) return rescue;
  const plan = (picksItsDigs && dive(run, threats)) || withCaution(run, planOf(run, style), threats);
  const intent = withCare(run, withHabits(run, plan, style));
  return isRunning(run, style) ? intent : stayingIn(run, intent);
}
