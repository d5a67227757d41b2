import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../core/input-error.ts';
import { type Palette, parsePalette, parseSprites, type Sprite, type TextFile } from '../formats/pixel-art.ts';

export interface Art {
  palette: Palette;
  sprites: ReadonlyMap<string, Sprite>;
}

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

export function spriteOf({ sprites }: Art, name: string): Sprite {
  const sprite = sprites.get(name);
  if (!sprite) throw new InputError(name, 'is missing from assets/art');
  return sprite;
}

/** The colour of shadows, of deep rock and of everything outside a room. */
export function inkOf({ palette }: Art): number {
  const ink = palette.get('k');
  if (ink === undefined) throw new InputError('k', 'is missing from assets/palette.txt');
  return ink;
}
