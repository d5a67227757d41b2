import { Tile } from '../core/grid.ts';
import { ahead, fan, lengthOf, STILL, towards, turned, type Vector } from '../core/vector.ts';
import { dodgeLength } from '../rules/hero/dodge.ts';
import type { Intent } from '../rules/intent.ts';
import { runLength, tileUnder } from '../rules/space/terrain.ts';
import { type Run, roomOf } from '../rules/state.ts';
import { type Threat, threatAt } from './threats.ts';

const COMPASS = fan({ x: 1, y: 0 }, 9, 45).slice(1);
const STRIDE = 0.4;
/** With nowhere to go, it rolls through a blow that is this many steps away. */
const LAST_MOMENT = 6;
const SIDESTEPS = [45, -45];

/** The way that leads soonest to safe ground, short of leaving the room. */
function wayOut(run: Run, threats: readonly Threat[]): Vector | undefined {
  const room = roomOf(run);
  const ways = COMPASS.map((direction) => ({
    direction,
    free: runLength(room, run.hero, { direction, limit: dodgeLength(run.hero) }),
  }));
  for (let length = STRIDE; length <= dodgeLength(run.hero); length += STRIDE) {
    const way = ways.find(({ direction, free }) => {
      const place = ahead(run.hero, direction, length);
      return length <= free && tileUnder(room, place) !== Tile.Door && !threatAt(room, threats, place);
    });
    if (way) return way.direction;
  }
  return undefined;
}

/** Bends a plan so as to get out of danger, and not to walk into it. */
export function withCaution(run: Run, plan: Intent, threats: readonly Threat[]): Intent {
  const { hero } = run;
  const room = roomOf(run);
  if (threats.length === 0) return plan;
  const ready = hero.dodgeCooldown === 0;

  const threat = threatAt(room, threats, hero);
  if (threat) {
    const way = wayOut(run, threats);
    if (way) return { ...plan, move: way, dodge: ready && threat.due !== null, dig: false };
    const dodge = ready && (threat.due ?? 0) <= LAST_MOMENT;
    return dodge ? { ...plan, move: towards(hero, threat.shape), dodge, dig: false } : plan;
  }

  const inTheWay = lengthOf(plan.move) > 0 && threatAt(room, threats, ahead(hero, plan.move, STRIDE));
  if (!inTheWay) return plan;
  const move = SIDESTEPS.map((degrees) => turned(plan.move, degrees)).find(
    (direction) =>
      runLength(room, hero, { direction, limit: STRIDE }) >= STRIDE &&
      !threatAt(room, threats, ahead(hero, direction, STRIDE)),
  );
  if (move) return { ...plan, move, dodge: false, dig: false };
  // Fire and spores may be laid again for ever, so they are rolled over where there is safe ground beyond.
  const beyond = ahead(hero, plan.move, runLength(room, hero, { direction: plan.move, limit: dodgeLength(run.hero) }));
  if (inTheWay.due === null && ready && !threatAt(room, threats, beyond)) return { ...plan, dodge: true, dig: false };
  return { ...plan, move: STILL, dodge: false, dig: false };
}
