import paletteText from '../../assets/palette.txt?raw';
import { setVariables } from './dom.ts';

/** The art's palette as CSS colours, by name. */
export const COLOURS: Readonly<Record<string, string>> = Object.fromEntries(
  [...paletteText.matchAll(/^\S ([0-9a-f]{6}) (\S+)/gm)].map(([, hex, name]) => [name, `#${hex}`]),
);

/** The interface is laid out on a screen of about this many art pixels. */
const ART_WIDTH = 560;
const ART_HEIGHT = 340;
/** In CSS pixels. Below this, icons are too small for a finger. */
const SMALLEST_PIXEL = 1.45;
/** The window's shorter side in the logo's pixels. */
const LOGO_ROOM = 180;

/** Sets the size of a pixel of art, of small text and of the logo to whole device pixels, so that all stay crisp. */
function fitPixels(root: HTMLElement): void {
  const snap = (size: number): number => Math.max(1, Math.round(size * devicePixelRatio)) / devicePixelRatio;
  const pixel = snap(Math.max(SMALLEST_PIXEL, Math.min(innerWidth / ART_WIDTH, innerHeight / ART_HEIGHT)));
  const logoPixel = Math.floor((Math.min(innerWidth, innerHeight) / LOGO_ROOM) * devicePixelRatio) / devicePixelRatio;
  setVariables(root, {
    px: `${pixel}px`,
    'fine-px': `${Math.max(1, snap(pixel * 0.62))}px`,
    'logo-px': `${Math.max(1, logoPixel)}px`,
  });
}

/** Gives the style sheets their colours, such as `--slate-2`, and their unit, `--px`. */
export function applyTheme(root: HTMLElement): void {
  setVariables(root, COLOURS);
  fitPixels(root);
  addEventListener('resize', () => fitPixels(root));
}
