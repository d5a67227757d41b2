import { Tile } from '../core/grid.ts';
import { ahead, fan, lengthOf, STILL, scaled, towards, turned, unit, type Vector } from '../core/vector.ts';
import { STEPS_PER_SECOND } from '../rules/clock.ts';
import { dodgeLength } from '../rules/hero/dodge.ts';
import type { Intent } from '../rules/intent.ts';
import { groundAt, nearestFit, runLength, tileUnder } from '../rules/space/terrain.ts';
import { isFighting, type Run, roomOf } from '../rules/state.ts';
import { type Threat, threatAt } from './threats.ts';

const COMPASS = fan({ x: 1, y: 0 }, 9, 45).slice(1);
const STRIDE = 0.4;
/** With nowhere to go, it rolls through a blow that is this many steps away. */
const LAST_MOMENT = 6;
const SIDESTEPS = [45, -45];
/** How near to deadly ground it walks. */
const BRINK = 0.25;

/** The way that leads soonest to safe ground, short of leaving the room. */
export function wayOut(run: Run, threats: readonly Threat[]): Vector | undefined {
  const room = roomOf(run);
  const ways = COMPASS.map((direction) => ({
    direction,
    free: runLength(room, run.hero, { direction, limit: dodgeLength(run.hero), wary: true }),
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
      runLength(room, hero, { direction, limit: STRIDE, wary: true }) >= STRIDE &&
      !threatAt(room, threats, ahead(hero, direction, STRIDE)),
  );
  if (move) return { ...plan, move, dodge: false, dig: false };
  // Fire and spores may be laid again for ever, so they are rolled over where there is safe ground beyond.
  const beyond = ahead(hero, plan.move, runLength(room, hero, { direction: plan.move, limit: dodgeLength(run.hero) }));
  if (inTheWay.due === null && ready && !threatAt(room, threats, beyond)) return { ...plan, dodge: true, dig: false };
  return { ...plan, move: STILL, dodge: false, dig: false };
}

function leadsToHarm(run: Run, direction: Vector, limit: number): boolean {
  const room = roomOf(run);
  return runLength(room, run.hero, { direction, limit, wary: true }) < runLength(room, run.hero, { direction, limit });
}

/** Keeps off chasm and lava: it walks along a brink, brakes before one on ice, and dodges only towards firm ground. */
export function withCare(run: Run, plan: Intent): Intent {
  const { hero } = run;
  const room = roomOf(run);
  const { deadly, grip } = groundAt(room, hero);
  if (deadly) return { ...plan, move: towards(hero, nearestFit(room, hero)), dig: false, dodge: false };
  const slide = grip ? lengthOf(hero.glide) / grip / STEPS_PER_SECOND : 0;
  if (slide > STRIDE && leadsToHarm(run, unit(hero.glide), slide))
    return { ...plan, move: scaled(unit(hero.glide), -1), dodge: false };
  const heading = lengthOf(plan.move) > 0 ? unit(plan.move) : null;
  const dodge = plan.dodge && !leadsToHarm(run, heading ?? plan.aim ?? hero.facing, dodgeLength(hero));
  if (!heading || plan.dig || !groundAt(room, ahead(hero, heading, BRINK)).deadly) return { ...plan, dodge };
  const ways = SIDESTEPS.map((degrees) => turned(heading, degrees));
  return { ...plan, dodge, move: ways.find((way) => !groundAt(room, ahead(hero, way, BRINK)).deadly) ?? STILL };
}

/** Stepping aside in a doorway must not take it out of a fight, which would undo it. */
export function stayingIn(run: Run, plan: Intent): Intent {
  return run.hero.leaving > 0 && isFighting(roomOf(run)) ? { ...plan, move: STILL } : plan;
}
