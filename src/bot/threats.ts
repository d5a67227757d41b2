import type { Style } from '../content/bot-styles.ts';
import { CREATURES } from '../content/creatures.ts';
import { HAZARDS } from '../content/missiles.ts';
import { TRAPS } from '../content/traps.ts';
import type { Point } from '../core/grid.ts';
import { pointAt } from '../core/grid.ts';
import { whim } from '../core/random.ts';
import { ahead, centreOf, distance, lengthOf, unit, type Vector } from '../core/vector.ts';
import { STEPS_PER_SECOND } from '../rules/clock.ts';
import { HERO_ID } from '../rules/combat/sources.ts';
import { type Body, circle, lane, type Shape, touches } from '../rules/shapes.ts';
import { isClear, rayLength } from '../rules/space/terrain.ts';
import { type RoomState, type Run, roomOf } from '../rules/state.ts';
import { statOf } from '../rules/stats.ts';

/** How far ahead of something that moves the bot feels unsafe, in steps of its flight. */
const FORESIGHT = 24;
const MARGIN = 0.3;

/** A danger as the bot expects it to be by the time that it can react. */
export interface Threat {
  shape: Shape;
  /** Steps until it strikes the hero, or null for what lies on the ground. */
  due: number | null;
  /** A burrow is no escape from it. */
  deep?: boolean;
}

function oncoming(
  run: Run,
  body: Body,
  { direction, speed, reaction }: { direction: Vector; speed: number; reaction: number },
): Threat[] {
  const flown = speed * reaction;
  const length = rayLength(roomOf(run), body, { direction, limit: flown + speed * FORESIGHT }) - flown;
  if (length <= 0) return [];
  const expected = ahead(body, direction, flown);
  const shape = lane(expected, direction, { length, width: 2 * body.radius });
  return [{ shape, due: (distance(expected, run.hero) - body.radius) / speed }];
}

function groundThreats(run: Run): Threat[] {
  const threats: Threat[] = [];
  for (const { kind, shape, source } of run.hazards)
    if (source.owner !== HERO_ID && !HAZARDS[kind].explodes) threats.push({ shape, due: null });
  for (const { tile } of roomOf(run).fading)
    threats.push({ shape: circle(centreOf(pointAt(roomOf(run), tile)), 0.4), due: null });
  for (const trap of roomOf(run).traps) {
    if (trap.state !== 'idle') threats.push({ shape: circle(centreOf(trap), TRAPS[trap.kind].radius), due: null });
  }
  return threats;
}

function threatsOnShow(run: Run, { reaction, misses }: Style): Threat[] {
  const threats = statOf(run.hero, 'tenderness') === 0 ? [] : groundThreats(run);
  for (const { id, shape, look, age, duration, impact } of run.telegraphs) {
    // What comes down a lane has still to travel when the mark runs out.
    const due = duration - age - reaction + (shape.type === 'lane' && !impact ? FORESIGHT : 0);
    if (look !== 'summon' && whim(id) >= misses) threats.push({ shape, due, deep: look === 'quake' });
  }
  for (const shot of run.shots) {
    if (shot.flight !== 'straight' || shot.source.owner === HERO_ID) continue;
    threats.push(...oncoming(run, shot, { direction: unit(shot.velocity), speed: lengthOf(shot.velocity), reaction }));
  }
  for (const enemy of roomOf(run).enemies) {
    const attack = CREATURES[enemy.kind].attacks[enemy.attack];
    if (enemy.mode !== 'attack' || attack.move !== 'dash' || enemy.timer < reaction) continue;
    threats.push(
      ...oncoming(run, enemy, { direction: enemy.facing, speed: attack.speed / STEPS_PER_SECOND, reaction }),
    );
  }
  return threats;
}

/** What the bot saw on its last few steps in a room, by tick. It is the bot's only memory. */
const glimpses = new WeakMap<RoomState, Map<number, Threat[]>>();

/** Looks at the room, and returns the dangers that it saw there a moment ago, as a person does. */
export function noticeThreats(run: Run, style: Style): Threat[] {
  const room = roomOf(run);
  const seen = glimpses.get(room) ?? new Map<number, Threat[]>();
  glimpses.set(room, seen.set(run.tick, threatsOnShow(run, style)));
  const then = run.tick - style.reaction;
  for (const tick of seen.keys()) {
    if (tick >= then) break;
    seen.delete(tick);
  }
  return seen.get(then) ?? [];
}

export function threatAt(room: RoomState, threats: readonly Threat[], { x, y }: Point): Threat | undefined {
  const body = { x, y, radius: MARGIN };
  return threats.find(({ shape }) => touches(shape, body) && isClear(room, shape, body));
}
