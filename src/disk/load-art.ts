import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Art } from '../art/art.ts';
import { parsePalette, parseSprites, type TextFile } from '../art/pixel-art.ts';

export const ASSETS_FOLDER = fileURLToPath(new URL('../../assets', import.meta.url));

function readAsset(path: string): TextFile {
  return { path: join('assets', path), text: readFileSync(join(ASSETS_FOLDER, path), 'utf8') };
}

export function loadArt(): Art {
  const palette = parsePalette(readAsset('palette.txt'));
  const files = readdirSync(join(ASSETS_FOLDER, 'art'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.txt'))
    .sort()
    .map((path) => readAsset(join('art', path)));
  return { palette, sprites: parseSprites(files, palette) };
}
