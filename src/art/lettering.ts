import type { Point } from '../core/grid.ts';
import { fillRect } from './picture.ts';
import type { Picture } from './pixel-art.ts';

const CHARACTERS = '#?0123456789abcdefghijklmnopqrstuvwxyz';

/** Each glyph is five rows of three pixels, and each row one octal digit: 7 is a full row, 2 its middle pixel. */
const GLYPHS = `
  57575 61202 75557 26227 61247 61216 55711 74616 34757 71222 75757 75716
  25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755
  65555 25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247`
  .trim()
  .split(/\s+/);

export const GLYPH = { width: 3, height: 5, advance: 4 } as const;

/** Writes digits and small letters, from the top left corner given. Any other character is a space. */
export function letter(picture: Picture, text: string, pen: Point & { zoom: number; colour: number }): void {
  const { zoom, colour } = pen;
  for (const [place, character] of [...text].entries()) {
    for (const [row, digit] of [...(GLYPHS[CHARACTERS.indexOf(character)] ?? '')].entries()) {
      for (let column = 0; column < GLYPH.width; column++) {
        const dot = { x: pen.x + (place * GLYPH.advance + column) * zoom, y: pen.y + row * zoom };
        if (Number(digit) & (4 >> column)) fillRect(picture, { ...dot, width: zoom, height: zoom }, colour);
      }
    }
  }
}
