import { isBoss } from '../../content/creatures.ts';
import type { Vector } from '../../core/vector.ts';
import type { GameEvent } from '../../rules/events.ts';

/** In pixels. */
const JOLTS: Readonly<Partial<Record<GameEvent['type'], number>>> = {
  hit: 1.2,
  killed: 1.8,
  burrowed: 1.6,
  dug: 1.6,
  smashed: 1.6,
  breached: 2,
  stunned: 2,
  sealed: 2.5,
  blast: 3,
  hurt: 3.5,
  phaseBegan: 4,
  raidBegan: 4,
  toppled: 4.5,
  erupted: 4.5,
  flushed: 5,
  died: 5,
};
const BOSS_FALLS = 6;
/** Pixels a second. */
const SETTLING = 14;

export class Shake {
  #size = 0;

  hear(event: GameEvent): void {
    const jolt = event.type === 'killed' && isBoss(event.kind) ? BOSS_FALLS : JOLTS[event.type];
    this.#size = Math.max(this.#size, jolt ?? 0);
  }

  /** How many whole pixels to move the view by. */
  advance(seconds: number, time: number): Vector {
    this.#size = Math.max(0, this.#size - SETTLING * seconds);
    return { x: Math.round(this.#size * Math.sin(time * 83)), y: Math.round(this.#size * Math.cos(time * 67)) };
  }
}
