import { createRandom } from '../core/random.ts';
import { isFloor, type Layout } from '../formats/arrangement.ts';
import { toJsonLine } from '../formats/layout-json.ts';

const LONGEST_SEED_IN_NAME = 32;

/** Five characters that tell one text from another. */
export function markOf(content: string, seed = ''): string {
  return createRandom(seed, content)().toString(36).slice(2, 7);
}

/** Only what is safe in a file's name on any system. */
export function safeName(text: string): string {
  const words = text.match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...words.join('-')].slice(0, LONGEST_SEED_IN_NAME).join('');
}

export function sketchFileName(rows: readonly string[]): string {
  return `sketch-${markOf(rows.join())}.txt`;
}

/**
 * It ends in a mark drawn from the content, as a browser renames a second file of one name, and a Tiled map would then
 * find the first one's tileset.
 */
export function nameFor(layout: Layout, kind = isFloor(layout) ? `floor-${layout.depth}` : 'room'): string {
  return [kind, safeName(layout.seed), layout.biome, markOf(toJsonLine(layout), layout.seed)].filter(Boolean).join('-');
}
