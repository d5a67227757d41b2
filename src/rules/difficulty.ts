import { FLOORS_PER_BIOME } from '../content/biomes.ts';

// How the tower hardens with height. Every figure has a ceiling, so floor 1,000,000 is still a fight.

export function healthScale(depth: number): number {
  return Math.min(1 + 0.14 * (depth - 1), 8);
}

/** The fewest half hearts that a blow costs: one more from each boss's floor after the first. */
export function leastDamage(depth: number): number {
  return Math.max(1, Math.min(Math.floor(depth / FLOORS_PER_BIOME), 12));
}

/** Multiplies how fast enemies walk and how soon they attack again. It never shortens a wind-up. */
export function paceScale(depth: number): number {
  return Math.min(1 + 0.015 * (depth - 1), 1.4);
}

/** How many steps along the tunnels the sound of a fight carries. Higher up, more of a room joins in. */
export function earshot(depth: number): number {
  return Math.min(7 + depth, 18);
}

/** The chance of a heart in a chest. The first floors forgive a learner. */
export function heartChance(depth: number): number {
  return Math.max(0.19 - 0.035 * depth, 0.015);
}

export function eliteChance(depth: number): number {
  return Math.max(0, Math.min(0.05 * (depth - 3), 0.6));
}

export function mimicChance(depth: number): number {
  return depth === 1 ? 0 : 0.07;
}

export function priceScale(depth: number): number {
  return Math.min(1 + 0.2 * (depth - 1), 6);
}
