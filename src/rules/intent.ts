import type { Vector } from '../core/vector.ts';

/** What a player, or the bot, asks of one step. */
export interface Intent {
  /** Where to walk. Anything longer than 1 counts as 1. */
  move: Vector;
  /** The direction to attack in, of any length. Null aims at the nearest enemy ahead. */
  aim: Vector | null;
  /** True for as long as the button is held. */
  attack: boolean;
  /** True for as long as the dig button is held. Letting go erupts. */
  digging: boolean;
  /** These three are true for the one step that follows a press. The rules keep a press for 100 ms. */
  dodge: boolean;
  dig: boolean;
  use: boolean;
  /** While choosing: an index into the room's `offers`, or 'leave'. */
  choose: number | 'leave' | null;
  /** A room to travel to by the map. See `canTravel`. */
  travel: number | null;
}

export const IDLE: Readonly<Intent> = {
  move: { x: 0, y: 0 },
  aim: null,
  attack: false,
  digging: false,
  dodge: false,
  dig: false,
  use: false,
  choose: null,
  travel: null,
};
