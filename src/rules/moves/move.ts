import type { Attack, MoveName } from '../../content/creatures.ts';
import type { Enemy, TelegraphLook } from '../entities.ts';
import type { Shape } from '../shapes.ts';
import type { World } from '../world.ts';

/** Steps for which the pose of an instant attack is held. */
export const FOLLOW_THROUGH = 12;

/** One way of attacking. Its numbers come from the creature's table entry. */
export interface Move<Name extends MoveName> {
  look: TelegraphLook;
  /** Whether it strikes its whole mark at once. */
  sweeps?: true;
  /** Whether its marks follow from where the enemy faces, so that they can follow the hero. */
  aimed?: true;
  /** Anything that it needs besides the hero in sight and in range. */
  usable?(world: World, enemy: Enemy, attack: Attack<Name>): boolean;
  /** Starts the wind-up, and gives the areas to warn of. */
  mark(world: World, enemy: Enemy, attack: Attack<Name>): Shape[];
  /** Ends the wind-up, and gives the number of steps that the attack lasts. */
  release(world: World, enemy: Enemy, marked: { attack: Attack<Name>; shapes: Shape[] }): number;
  /** One step of an attack that lasts. */
  carryOn?(world: World, enemy: Enemy, attack: Attack<Name>): void;
}
