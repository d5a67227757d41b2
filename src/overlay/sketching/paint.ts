import type { Point } from '../../core/grid.ts';
import { GROUND_COLOURS, POCKET_COLOURS, PROP_COLOURS } from '../../formats/plan.ts';
import { Hold, LETTERS } from '../../generator/sketches/letters.ts';
import { Ink, toCss } from '../drawing/colours.ts';
import { tint } from '../drawing/marks.ts';
import { PLAN_LEGEND } from '../drawing/plan-canvas.ts';
import { FONT, type Pen, pixels } from '../drawing/sheet.ts';
import { isSingle, type Rows, sizeOf } from './strokes.ts';

/** Lighter than rock and than dug floor, so that what is drawn stands out from what the moles made. */
const [WALL, FLOOR] = ['#6c6fa0', '#f4f1e6'];
/** In CSS pixels. A smaller tile has no space for its letter. */
const LEAST_LETTERED = 8;

const THING_COLOURS: Readonly<Record<string, string>> = {
  ...PLAN_LEGEND,
  squad: PLAN_LEGEND.enemy,
  boss: PLAN_LEGEND.enemy,
  arrival: PLAN_LEGEND.stairs,
  pedestal: PLAN_LEGEND.offer,
  torch: Ink.amber,
};

function colourOf(letter: string): string | false {
  const { hold, ground, prop, pocket, thing } = LETTERS[letter];
  if (hold === Hold.Free) return false;
  if (letter === '+') return PLAN_LEGEND.door;
  if (thing) return THING_COLOURS[thing];
  if (prop) return toCss(PROP_COLOURS[prop]);
  if (pocket) return toCss(POCKET_COLOURS[pocket]);
  if (ground) return toCss(GROUND_COLOURS[ground]);
  if (letter === 'o') return toCss(GROUND_COLOURS[0]);
  return hold === Hold.Solid ? WALL : FLOOR;
}

export const LETTER_COLOURS = Object.fromEntries(Object.keys(LETTERS).map((letter) => [letter, colourOf(letter)]));

/** Each tile that the rows fix. The pen counts in tiles. */
export function paintSketch(pen: Pen, rows: Rows): void {
  const [letters, size] = [rows.join(''), sizeOf(rows)];
  tint(pen, { x: 0, y: 0, ...size }, (index) => LETTER_COLOURS[letters[index]]);
  if (pixels(pen, LEAST_LETTERED) > 1) return;
  const middleOf = (index: number): Point => ({
    x: (index % size.width) + 0.5,
    y: Math.floor(index / size.width) + 0.55,
  });
  // A browser may round a font of less than a pixel, whatever the pen's scale.
  const [em, lines] = [16, 20];
  pen.save();
  pen.scale(1 / lines, 1 / lines);
  Object.assign(pen, {
    font: `bold ${em}px ${FONT}`,
    textAlign: 'center',
    textBaseline: 'middle',
    fillStyle: Ink.dark,
  });
  for (const [index, letter] of [...letters].entries()) {
    if (isSingle(letter)) pen.fillText(letter, middleOf(index).x * lines, middleOf(index).y * lines);
  }
  pen.restore();
}
