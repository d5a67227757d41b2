import { isBoss } from '../../content/creatures.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { EffectName } from './effects.ts';

/** The sound of an event. A new kind of event fails to compile until it has one. */
export function effectFor(event: GameEvent): EffectName {
  switch (event.type) {
    case 'attack':
      return event.weapon;
    case 'windup':
      return `${event.move}Windup`;
    case 'woke':
      return isBoss(event.kind) ? 'roar' : 'woke';
    case 'strike':
      return isBoss(event.kind) && event.shape ? 'slam' : 'strike';
    case 'hit':
      return event.critical ? 'critical' : 'hit';
    case 'killed':
      return isBoss(event.kind) ? 'bossKilled' : 'killed';
    case 'dug':
      return event.ore ? 'ore' : 'dig';
    case 'trap':
      return event.state === 'warn' ? 'trapWarn' : 'trapActive';
    case 'chestOpened':
      return 'chest';
    case 'pickedUp':
      return event.kind;
    case 'roomEntered':
      return 'door';
    default:
      return event.type;
  }
}
