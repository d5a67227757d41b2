import { InputError } from '../core/input-error.ts';
import type { Palette, Sprite } from './pixel-art.ts';

export interface Art {
  palette: Palette;
  sprites: ReadonlyMap<string, Sprite>;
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
