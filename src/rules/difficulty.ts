import { SUMMIT } from '../content/biomes.ts';

// How the tower hardens with height. Every figure has a ceiling, so floor 1,000,000 is still a fight.

/** Relics and gems multiply one another, so this curves upward to keep a fight as many blows long. */
export function healthScale(depth: number): number {
  const climbed = depth - 1;
  return Math.min(1 + 0.42 * climbed + 0.02 * climbed * climbed, 20);
}

/** The fewest half hearts that a blow costs. Up to the summit, none costs more than three. */
export function leastDamage(depth: number): number {
  return Math.min(depth > SUMMIT ? Math.floor(depth / 5) : Math.min(1 + Math.floor(depth / 4), 3), 8);
}

/** Multiplies how fast enemies walk and how soon they attack again. It never shortens a wind-up. */
export function paceScale(depth: number): number {
  return Math.min(1 + 0.025 * (depth - 1), 1.5);
}

/** How many steps along the tunnels the sound of a fight carries. Higher up, more of a room joins in. */
export function earshot(depth: number): number {
  return Math.min(7 + depth, 18);
}

/** How many enemies may be winding up or attacking at once. */
export function attackersAtOnce(depth: number): number {
  return Math.min(2 + Math.floor(depth / 3), 5);
}

export function eliteChance(depth: number): number {
  return Math.max(0, Math.min(0.05 * (depth - 3), 0.6));
}

export function mimicChance(depth: number): number {
  return depth === 1 ? 0 : 0.07;
}

export function priceScale(depth: number): number {
  return Math.min(1 + 0.08 * (depth - 1), 4);
}
