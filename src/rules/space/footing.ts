import { CREATURES } from '../../content/creatures.ts';
import { GROUNDS, Ground, type GroundRule } from '../../content/ground.ts';
import type { Vector } from '../../core/vector.ts';
import { ahead, centreOf, scaled } from '../../core/vector.ts';
import type { Enemy, Hero } from '../entities.ts';
import type { Body } from '../shapes.ts';
import type { RoomState } from '../state.ts';
import { walk } from './movement.ts';
import { canStand, fits, groundAt } from './terrain.ts';

// How ground bears on those who move over it.

export function isAloft(actor: Hero | Enemy): boolean {
  return 'mode' in actor && CREATURES[actor.kind].flies === true;
}

/** The ground as an actor feels it. To a flier it is all plain. */
export function groundUnder(room: RoomState, actor: Hero | Enemy): GroundRule {
  return isAloft(actor) ? GROUNDS[Ground.Plain] : groundAt(room, actor);
}

/** Whether growth hides it. An attack gives it away. */
export function isConcealed(room: RoomState, actor: Hero | Enemy): boolean {
  return groundUnder(room, actor).hides === true && actor.pose !== 'windup' && actor.pose !== 'attack';
}

/** One step's walk, slowed by water. On ice it only leans on the slide. */
export function tread(room: RoomState, actor: Hero | Enemy, velocity: Vector): void {
  const { pace = 1, grip } = groundUnder(room, actor);
  if (grip) {
    actor.glide = ahead(actor.glide, velocity, grip);
    return;
  }
  actor.glide = scaled(velocity, pace);
  walk(room, actor, actor.glide);
}

/** Lets an actor do as it will for a step. One who began it on ice then slides on, whatever it did. */
export function onFoot(room: RoomState, actor: Hero | Enemy, act: () => void): void {
  const { grip } = groundUnder(room, actor);
  if (actor.glide.x !== 0 || actor.glide.y !== 0) actor.glide = scaled(actor.glide, grip ? 1 - grip : 0);
  act();
  if (grip) walk(room, actor, actor.glide);
}

/** Throws an actor back by a number of tiles, or on ice by twice as many. */
export function throwBack(room: RoomState, actor: Hero | Enemy, by: Vector): void {
  actor.push = scaled(by, groundUnder(room, actor).grip ? 2 : 1);
}

/** Makes a move that an actor chooses, and takes back as much of it as led onto deadly ground. Says whether any did. */
export function warily(room: RoomState, actor: Hero | Enemy, move: () => void): boolean {
  const { x, y } = actor;
  const wasSafe = !groundUnder(room, actor).deadly;
  move();
  if (!wasSafe || !groundUnder(room, actor).deadly) return false;
  const alongTheBrink = [
    { x: actor.x, y },
    { x, y: actor.y },
  ].find((place) => canStand(room, place, actor.radius));
  Object.assign(actor, alongTheBrink ?? { x, y });
  return true;
}

/** A burrower needs only its middle clear. On coming up, its whole body is eased into that tile. */
export function standClear(room: RoomState, body: Body): void {
  if (fits(room, body, body.radius)) return;
  const centre = centreOf(body);
  const slack = 0.499 - body.radius;
  for (const axis of ['x', 'y'] as const)
    body[axis] = Math.max(centre[axis] - slack, Math.min(body[axis], centre[axis] + slack));
}
