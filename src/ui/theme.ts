import paletteText from '../../assets/palette.txt?raw';
import { setVariables } from '../dom/elements.ts';

/** The art's palette as CSS colours, by name. */
export const COLOURS: Readonly<Record<string, string>> = Object.fromEntries(
  [...paletteText.matchAll(/^\S ([0-9a-f]{6}) (\S+)/gm)].map(([, hex, name]) => [name, `#${hex}`]),
);

/** The interface is laid out on a screen of about this many art pixels. */
const ART_WIDTH = 560;
const ART_HEIGHT = 340;
/** In CSS pixels. Below this, icons are too small for a finger. */
const SMALLEST_PIXEL = 1.45;
/** In CSS pixels: the least size of a pixel of the hero's health, and the size of one of the touch controls. */
const SMALLEST_VITAL_PIXEL = 1.7;
const TOUCH_PIXEL = 2.6;

/** Makes each unit a whole number of device pixels, so that art and text stay crisp. */
function fitPixels(root: HTMLElement): void {
  const { clientWidth: width, clientHeight: height } = root;
  const snap = (size: number): number => Math.max(1, Math.round(size * devicePixelRatio) / devicePixelRatio);
  const pixel = snap(Math.max(SMALLEST_PIXEL, Math.min(width / ART_WIDTH, height / ART_HEIGHT)));
  setVariables(root, {
    px: `${pixel}px`,
    'fine-px': `${snap(pixel * 0.62)}px`,
    'vital-px': `${Math.max(pixel, snap(SMALLEST_VITAL_PIXEL))}px`,
    'touch-px': `${snap(TOUCH_PIXEL)}px`,
    'device-px': `${1 / devicePixelRatio}px`,
  });
}

/** Gives the style sheets their colours, such as `--slate-2`, and their unit, `--px`. */
export function applyTheme(root: HTMLElement): void {
  setVariables(root, COLOURS);
  fitPixels(root);
  new ResizeObserver(() => fitPixels(root)).observe(root);
}
