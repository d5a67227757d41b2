import { FLOORS_PER_BIOME, SUMMIT } from '../content/biomes.ts';

// How the tower hardens with height. Every figure has a ceiling, so floor 1,000,000 is still a fight.

/** Relics and gems multiply one another, so this curves upward to keep a fight as many blows long. */
export function healthScale(depth: number): number {
  const climbed = depth - 1;
  return Math.min(1 + 0.42 * climbed + 0.02 * climbed * climbed, 20);
}

/** The fewest half hearts that a blow costs: two from the second boss, three from the third, and more only past the summit. */
export function leastDamage(depth: number): number {
  if (depth > SUMMIT) return Math.min(Math.floor(depth / 5), 8);
  return Math.max(1, Math.min(Math.floor(depth / FLOORS_PER_BIOME), 3));
}

/** Multiplies how fast enemies walk and how soon they attack again. It never shortens a wind-up. */
export function paceScale(depth: number): number {
  return Math.min(1 + 0.035 * (depth - 1), 1.45);
}

/** How many steps along the tunnels the sound of a fight carries. Higher up, more of a room joins in. */
export function earshot(depth: number): number {
  return Math.min(7 + depth, 18);
}

/** How many enemies may be winding up or attacking at once. */
export function attackersAtOnce(depth: number): number {
  return Math.min(3 + Math.floor((depth - 1) / 3), 6);
}

export function eliteChance(depth: number): number {
  return Math.max(0, Math.min(0.06 * (depth - 1), 0.7));
}

export function mimicChance(depth: number): number {
  return depth === 1 ? 0 : 0.07;
}

export function priceScale(depth: number): number {
  return Math.min(1 + 0.08 * (depth - 1), 4);
}
