import alea from 'seedrandom/lib/alea.js';

/** A stream of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** A stream's position as plain data, for state that is saved. */
export interface RandomState {
  c: number;
  s0: number;
  s1: number;
  s2: number;
}

/** Each purpose has a stream of its own, so that drawing more for one never changes another. */
export function createRandom(seed: string, purpose: string): Random {
  return alea(`${purpose}:${seed}`);
}

/** A new stream that starts from three draws of `parent`. It is quicker to make than one that hashes a seed. */
export function forkRandom(parent: Random): Random {
  return alea('', { state: { c: 1, s0: parent(), s1: parent(), s2: parent() } });
}

export function createRandomState(seed: string, purpose: string): RandomState {
  return alea(`${purpose}:${seed}`, { state: true }).state();
}

/** A stream that advances `state` in place with every draw. */
export function drawFrom(state: RandomState): Random {
  return (): number => {
    const stream = alea('', { state });
    const value = stream();
    Object.assign(state, stream.state());
    return value;
  };
}

/** A whole number from 0 to `count - 1`. */
export function below(random: Random, count: number): number {
  return (random() * count) | 0;
}

/** A whole number from `min` to `max`, both included. */
export function between(random: Random, min: number, max: number): number {
  return min + below(random, max - min + 1);
}

/** Rounds up with the chance of the fraction, so that small rates still add up over many rooms. */
export function roundByChance(random: Random, value: number): number {
  return Math.floor(value + random());
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[below(random, items.length)];
}

export function pickWeighted<T>(random: Random, items: readonly T[], weightOf: (item: T) => number): T {
  let left = random() * items.reduce((sum, item) => sum + weightOf(item), 0);
  for (const item of items) {
    left -= weightOf(item);
    if (left < 0) return item;
  }
  return items[items.length - 1];
}

/** Removes and returns a random item. The order of the rest is not kept. */
export function takeAny<T>(random: Random, items: T[]): T {
  const index = below(random, items.length);
  const taken = items[index];
  items[index] = items[items.length - 1];
  items.pop();
  return taken;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => takeAny(random, left));
}

/** A number from 0 to 1 that follows from a tick or an id, for a choice that needs no stream of its own. */
export function whim(key: number): number {
  const mixed = Math.imul(key ^ (key >>> 3), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}
