import { CREATURES } from '../content/creatures.ts';
import { TRAPS } from '../content/traps.ts';
import type { Point } from '../core/grid.ts';
import { centreOf, distance, lengthOf, unit, type Vector } from '../core/vector.ts';
import { STEPS_PER_SECOND } from '../rules/clock.ts';
import { HERO_ID } from '../rules/combat/sources.ts';
import { hasPerk } from '../rules/relics.ts';
import { type Body, circle, lane, type Shape, touches } from '../rules/shapes.ts';
import { isClear } from '../rules/space/terrain.ts';
import { type RoomState, type Run, roomOf } from '../rules/state.ts';

/** The bot is blind to a danger for its first 250 ms, as a person is. */
export const REACTION_STEPS = 15;

/** How far ahead of something that moves the bot feels unsafe, in steps of its flight. */
const FORESIGHT = 24;
const MARGIN = 0.3;

export interface Threat {
  shape: Shape;
  /** Steps until it strikes the hero where they stand, or null for what lies on the ground. */
  due: number | null;
}

function oncoming({ hero }: Run, body: Body, { direction, speed }: { direction: Vector; speed: number }): Threat {
  const shape = lane(body, direction, { length: speed * FORESIGHT, width: 2 * body.radius });
  return { shape, due: (distance(body, hero) - body.radius) / speed };
}

function groundThreats(run: Run): Threat[] {
  const threats: Threat[] = [];
  for (const { shape, age, source } of run.hazards) {
    if (age >= REACTION_STEPS && source.owner !== HERO_ID) threats.push({ shape, due: null });
  }
  const { warn, radius } = TRAPS[run.biome];
  for (const trap of roomOf(run).traps) {
    const noticed = trap.state === 'active' || (trap.state === 'warn' && warn - trap.timer >= REACTION_STEPS);
    if (noticed) threats.push({ shape: circle(centreOf(trap), radius), due: null });
  }
  return threats;
}

/** Every danger that has been on show for long enough to be noticed. */
export function noticedThreats(run: Run): Threat[] {
  const threats = hasPerk(run.hero, 'sureFooted') ? [] : groundThreats(run);
  for (const { shape, age, duration } of run.telegraphs) {
    // What comes down a lane has still to travel when the mark runs out.
    if (age >= REACTION_STEPS) threats.push({ shape, due: duration - age + (shape.type === 'lane' ? FORESIGHT : 0) });
  }
  for (const shot of run.shots) {
    if (shot.age < REACTION_STEPS || shot.flight !== 'straight' || shot.source.owner === HERO_ID) continue;
    threats.push(oncoming(run, shot, { direction: unit(shot.velocity), speed: lengthOf(shot.velocity) }));
  }
  for (const enemy of roomOf(run).enemies) {
    const attack = CREATURES[enemy.kind].attacks[enemy.attack];
    if (enemy.mode !== 'attack' || attack.move !== 'dash') continue;
    threats.push(oncoming(run, enemy, { direction: enemy.facing, speed: attack.speed / STEPS_PER_SECOND }));
  }
  return threats;
}

export function threatAt(room: RoomState, threats: readonly Threat[], { x, y }: Point): Threat | undefined {
  const body = { x, y, radius: MARGIN };
  return threats.find(({ shape }) => touches(shape, body) && isClear(room, shape, body));
}
