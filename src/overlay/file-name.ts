import { createRandom } from '../core/random.ts';
import { isFloor, type Layout } from '../formats/arrangement.ts';
import { toJsonLine } from '../formats/layout-json.ts';

const LONGEST_SEED_IN_NAME = 32;

const markOf = (seed: string, content: string): string => createRandom(seed, content)().toString(36).slice(2, 7);

/**
 * Of the seed, it keeps only what is safe in a file's name on any system. It ends in a mark drawn from the content,
 * as a browser renames a second file of one name, and a Tiled map would then find the first one's tileset.
 */
export function nameFor(layout: Layout, kind = isFloor(layout) ? `floor-${layout.depth}` : 'room'): string {
  const words = layout.seed.match(/[\p{L}\p{N}]+/gu) ?? [];
  const seed = [...words.join('-')].slice(0, LONGEST_SEED_IN_NAME).join('');
  return [kind, seed, layout.biome, markOf(layout.seed, toJsonLine(layout))].filter(Boolean).join('-');
}
