import { isBorder, type Point, pointAt } from '../../core/grid.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { LIMITS } from '../limits.ts';
import { hasPlaceForDoor, sidesForDoors } from './doors.ts';
import { Drawing, type Line, linesOf, splitLines } from './drawing.ts';
import { HOLDS, Hold, LETTERS, OPEN } from './letters.ts';
import { doorsIn, insideOf, type Sketch, Stencil } from './stencil.ts';

const ON_THE_BORDER = '?#+T';

/** Refuses a `+` that is in a corner, or not on the edge at all. */
export function checkOpenings(drawing: Drawing, noun: string, edge: string): void {
  const { width, height } = drawing;
  for (const { x, y } of drawing.find('+')) {
    if (!isBorder(drawing, x, y)) drawing.refuse({ x, y }, `${noun} off the ${edge}`, 'draw . for a gap in a wall');
    if (x % (width - 1) === 0 && y % (height - 1) === 0) drawing.refuse({ x, y }, `${noun} in a corner`);
  }
}

/** Opens what lies behind each door, which has to be fit to stand on. The drawing's top left is at `corner`. */
export function openThresholds(drawing: Drawing, stencil: Stencil, corner: Point, noun: string): void {
  for (const door of doorsIn(drawing.rows)) {
    for (const index of stencil.tilesOf(insideOf({ ...door, x: door.x + corner.x, y: door.y + corner.y }))) {
      stencil.fix(index, OPEN);
      if (stencil.holdAt(index) === Hold.Safe) continue;
      const { x, y } = pointAt(stencil, index);
      const tile = { x: x - corner.x, y: y - corner.y };
      const { name } = LETTERS[drawing.rows[tile.y][tile.x]];
      drawing.refuse(tile, `${noun} that is blocked by the ${name}`, 'leave floor or ? behind each +');
    }
  }
}

/** Refuses what cannot be joined to the rest, whatever the generator decides. */
export function settleOrRefuse(drawing: Drawing, stencil: Stencil, corner: Point): void {
  const stray = stencil.settle();
  if (stray < 0) return;
  const { x, y } = pointAt(stencil, stray);
  const tile = { x: x - corner.x, y: y - corner.y };
  const letter = drawing.rows[tile.y][tile.x];
  const what = letter === 'C' ? 'a chest that cannot be reached' : 'floor that cannot be joined to the rest';
  drawing.refuse(tile, what, 'leave a way of floor or ? to it, clear of chasm, lava and props');
}

function sketchOf(lines: readonly Line[]): Sketch {
  const drawing = new Drawing('sketch', lines, LIMITS.side);
  const { rows, width, height } = drawing;
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x += y % (height - 1) === 0 ? 1 : width - 1) {
      if (!ON_THE_BORDER.includes(row[x]))
        drawing.refuse({ x, y }, `${quote(row[x])} on the border`, `that takes only ${[...ON_THE_BORDER].join(' ')}`);
    }
  });
  checkOpenings(drawing, 'a door', 'border');
  const doors = doorsIn(rows);
  const { max } = LIMITS.doors;
  if (doors.length > max) drawing.refuse(doors[max], 'a door too many', `the most is ${max}`);
  const [, landing] = drawing.find('>@');
  if (landing) drawing.refuse(landing, 'a second landing', 'a room has one > or @');

  const corner = { x: 0, y: 0 };
  const stencil = new Stencil(drawing);
  stencil.draw(rows);
  openThresholds(drawing, stencil, corner, 'a door');
  const sketch = { rows, doors, stencil };
  const awaitsDoors = doors.length === 0 && hasPlaceForDoor(sketch);
  settleOrRefuse(drawing, stencil, corner);
  if (awaitsDoors && !hasPlaceForDoor(sketch)) {
    const inside = pointAt(
      stencil,
      stencil.marks.findIndex((mark) => HOLDS[mark] <= Hold.Safe),
    );
    drawing.refuse(inside, 'floor that cannot be joined to a door', 'leave a way of floor or ? from it to the border');
  }
  return sketch;
}

/** Checks the `sketch` option. */
export function checkSketch(rows: unknown): Sketch {
  if (!Array.isArray(rows)) throw new InputError('sketch', `must be a list of rows, not ${quote(rows)}`);
  const odd = rows.findIndex((row) => typeof row !== 'string');
  if (odd >= 0) throw new InputError('sketch', `must have text at line ${odd + 1}, not ${quote(rows[odd])}`);
  return sketchOf(linesOf(rows));
}

/** Whether a line is `key: value`, and not a row that happens to hold a chasm. */
export function isHeading({ text }: Line): boolean {
  return /^[a-z]{2,}\s*:/i.test(text) && [...text.split(':')[0].trim()].some((letter) => !(letter in LETTERS));
}

/** The rows of a room's sketch, from a file's text. Throws an `InputError` that gives the line of any fault. */
export function readSketch(text: string): string[] {
  const lines = splitLines('sketch', text);
  if (lines.length > 0 && isHeading(lines[0]))
    throw new InputError('sketch', `has ${quote(lines[0].text)} at line ${lines[0].number}, as only a piece does`);
  const sketch = sketchOf(lines);
  if (sketch.doors.length === 0) sidesForDoors(sketch, undefined);
  return [...sketch.rows];
}
