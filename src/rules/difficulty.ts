import { BIOME_NAMES, FLOORS_PER_BIOME } from '../content/biomes.ts';

// How the tower hardens with height. Every figure has a ceiling, so floor 1,000,000 is still a fight.

const FLOORS_PER_LAP = BIOME_NAMES.length * FLOORS_PER_BIOME;

export function healthScale(depth: number): number {
  return Math.min(1 + 0.08 * (depth - 1), 5);
}

/** Half hearts added to every blow: one for each time that the biomes have come round. */
export function extraDamage(depth: number): number {
  return Math.min(Math.floor((depth - 1) / FLOORS_PER_LAP), 4);
}

/** Multiplies how fast enemies walk and how soon they attack again. It never shortens a wind-up. */
export function paceScale(depth: number): number {
  return Math.min(1 + 0.015 * (depth - 1), 1.4);
}

export function eliteChance(depth: number): number {
  return Math.max(0, Math.min(0.025 * (depth - 3), 0.6));
}

export function mimicChance(depth: number): number {
  return depth === 1 ? 0 : 0.07;
}

export function priceScale(depth: number): number {
  return Math.min(1 + 0.2 * (depth - 1), 6);
}
