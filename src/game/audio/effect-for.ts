import { isBoss } from '../../content/creatures.ts';
import { Ground } from '../../content/ground.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { EffectName } from './effects.ts';

/** The sound of a tile that turns into each ground. */
const BECOMING: Readonly<Record<number, EffectName>> = {
  [Ground.Water]: 'splash',
  [Ground.Lava]: 'lavaFlow',
  [Ground.Flames]: 'fire',
  [Ground.Ice]: 'freeze',
};
/** The sound of one that stops being each. It is heard where the new ground has none. */
const CEASING: Readonly<Record<number, EffectName>> = {
  [Ground.Lava]: 'steam',
  [Ground.Growth]: 'rustle',
};
const FOOTSTEPS: Readonly<Record<number, EffectName>> = { [Ground.Water]: 'splash', [Ground.Growth]: 'rustle' };

export function footstepOn(ground: number): EffectName {
  return FOOTSTEPS[ground] ?? 'footstep';
}

/** The sound of an event. A new kind of event fails to compile until it has one. */
export function effectFor(event: GameEvent): EffectName | null {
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
    case 'refused':
      return event.why === 'hardGround' ? 'tooHard' : 'refused';
    case 'groundChanged':
      return BECOMING[event.to] ?? CEASING[event.from] ?? null;
    case 'smashed':
      return `${event.kind}Smashed`;
    case 'breached':
      return `${event.kind}Breached`;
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
