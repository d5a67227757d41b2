import palette from '../../assets/palette.txt?raw';
import type { Layout } from '../formats/arrangement.ts';
import { parsePalette, parseSprites } from '../formats/pixel-art.ts';
import { artLook, type TiledFiles, tiledFilesOf } from '../tools/paint-room.ts';

// The art's sources are large, so this module is fetched only for the first download that needs them.
const texts = import.meta.glob<string>('../../assets/art/**/*.txt', { query: '?raw', import: 'default', eager: true });
const files = Object.entries(texts).map(([path, text]) => ({ path, text }));
const colours = parsePalette({ path: 'palette.txt', text: palette });
const art = { palette: colours, sprites: parseSprites(files, colours) };

export const look = artLook(art);

export function tiledFiles(layout: Layout, image: string): TiledFiles {
  return tiledFilesOf(art, layout, image);
}
