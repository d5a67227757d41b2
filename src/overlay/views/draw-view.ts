import type { Point, Rect } from '../../core/grid.ts';
import { centreOf } from '../../core/vector.ts';
import { el } from '../../dom/elements.ts';
import { toSketch } from '../../formats/sketch.ts';
import { SketchError, withoutLine } from '../../generator/sketches/drawing.ts';
import { Ink } from '../drawing/colours.ts';
import { Lens } from '../drawing/lens.ts';
import { box, faintly, ring, ruleGrid } from '../drawing/marks.ts';
import { putPlan } from '../drawing/plan-canvas.ts';
import { contains, Sheet } from '../drawing/sheet.ts';
import { paintSketch } from '../sketching/paint.ts';
import {
  edgeOf,
  isBlank,
  isSingle,
  kept,
  lineBetween,
  nibAt,
  painted,
  type Rows,
  rowsOf,
  spanning,
  tilesIn,
} from '../sketching/strokes.ts';
import { KEEP, type Tool, toolbox } from '../sketching/toolbox.ts';
import { faultIn } from '../sketching/work.ts';
import type { View } from '../tabs.ts';
import { button, row } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';

const HINTS: Readonly<Record<string, string>> = {
  '+': 'Click near the border. Once you draw a door, the room has only the doors that you draw.',
  '?': 'What you erase goes back to the moles.',
  [KEEP]: 'Drag a box round a part that you like. It stays when you roll the rest.',
};
const HINT = 'Bright tiles are yours, and the moles dig the rest. Zoom with the wheel or two fingers.';
const REPLACES = 'This is a room of the floor. A stroke on it begins a new sketch, in place of the one that you have.';
/** How much shows of what the moles made, beside what is drawn. */
const FADED = 0.5;
const RIGHT_BUTTON = 2;

interface Stroke {
  pointerId: number;
  tool: Tool;
  from: Point;
  to: Point;
  /** The rows as it found them. */
  base: Rows;
}

const isDragged = ({ letter, shape }: Tool): boolean =>
  letter === KEEP || (shape !== 'pen' && letter !== '+' && !isSingle(letter));

/** Paints on the room on screen, which the generator completes after every move of the pointer. */
export function drawView(bench: Workbench): View {
  const sheet = new Sheet('The sketch, and the room that the moles make of it', draw);
  const lens = new Lens(sheet, draw);
  const plan = el('canvas');
  const { brushes, shapes, tool } = toolbox(refresh);
  const undo = button('Undo', () => bench.undo(), { 'aria-label': 'Undo the last stroke', title: 'Ctrl+Z' });
  const redo = button('Redo', () => bench.redo(), { 'aria-label': 'Redo the stroke', title: 'Ctrl+Shift+Z' });
  const roll = button('Roll the rest', () => bench.change({ seed: bench.host.newSeed() }));
  const keepAll = button('Keep all', () => bench.draw(toSketch(bench.preview.room)));
  const clear = button('Clear', () => bench.draw(rowsOf(bench.preview.room)));
  const back = button('Back to my sketch', () => bench.change({ room: null }));
  const [hint, place] = [el('p', { class: 'o-hint', 'aria-live': 'polite' }), el('span', 'o-note')];
  let rows: Rows = [];
  let faultAt: Point | null = null;
  let stroke: Stroke | null = null;
  let pointedAt: Point | null = null;

  function aim(): Rect | null {
    if (stroke && isDragged(stroke.tool)) return spanning(stroke.from, stroke.to);
    const held = stroke?.tool ?? tool();
    return pointedAt && (isDragged(held) ? spanning(pointedAt, pointedAt) : nibAt(bench.preview.room, pointedAt, held));
  }

  function draw(): void {
    const { room } = bench.preview;
    const pen = lens.frame(room);
    faintly(pen, isBlank(rows) ? 1 : FADED, () => pen.drawImage(plan, 0, 0, room.width, room.height));
    paintSketch(pen, rows);
    ruleGrid(pen, room, { cell: { width: 1, height: 1 }, colour: `${Ink.dark}38` });
    if (faultAt) {
      box(pen, spanning(faultAt, faultAt), Ink.red);
      ring(pen, { ...centreOf(faultAt), radius: 1.6 }, Ink.red);
    }
    const area = aim();
    if (area) box(pen, area, Ink.gold);
    const size = area && stroke && isDragged(stroke.tool) ? `, ${area.width}x${area.height}` : '';
    place.textContent = pointedAt && `tile ${pointedAt.x},${pointedAt.y}${size}`;
  }

  function refresh(): void {
    const { setup, preview, history, shownWork } = bench;
    const fault = shownWork.unfinished && faultIn(setup, shownWork.unfinished);
    rows = shownWork.unfinished ?? shownWork.sketch ?? rowsOf(preview.room);
    faultAt = fault instanceof SketchError ? fault.tile : null;
    hint.classList.toggle('o-unmet', Boolean(fault));
    undo.disabled = !history.canUndo;
    redo.disabled = !history.canRedo;
    clear.disabled = isBlank(rows);
    back.hidden = setup.room === null || !(setup.sketch ?? setup.unfinished);
    const advice = back.hidden ? (HINTS[tool().letter] ?? HINT) : REPLACES;
    hint.textContent = fault ? `Not used yet: the ${withoutLine(fault.message)}.` : advice;
    putPlan(plan, preview.room);
    draw();
  }

  function tileUnder(event: PointerEvent): Point {
    const { width, height } = bench.preview.room;
    const { x, y } = sheet.pointOf(event);
    const within = (at: number, length: number): number => Math.max(0, Math.min(Math.floor(at), length - 1));
    return { x: within(x, width), y: within(y, height) };
  }

  /** Takes a stroke on to a tile. Keeping waits for its end, or the part would change while it was being chosen. */
  function extend(active: Stroke, to: Point): void {
    const { tool: held, base, from } = active;
    const { letter, shape } = held;
    const trail = lineBetween(active.to, to).flatMap((tile) =>
      letter === KEEP ? [] : tilesIn(nibAt(bench.preview.room, tile, held)),
    );
    active.to = to;
    let next = rows;
    if (!isDragged(held)) next = painted(rows, trail, letter);
    else if (letter !== KEEP) next = painted(base, (shape === 'box' ? tilesIn : edgeOf)(spanning(from, to)), letter);
    if (next.join() === rows.join()) draw();
    else bench.draw(next, 'stroke');
  }

  function finish(): void {
    stroke = null;
    bench.history.endGesture();
  }

  const { element } = sheet;
  let before = bench.setup;
  element.oncontextmenu = (event): void => event.preventDefault();
  element.onpointerdown = (event): void => {
    if (stroke) {
      // A second finger means a pinch, and the first one meant no mark.
      if (bench.setup !== before) bench.undo();
      finish();
      return;
    }
    const isOnRoom = contains(
      { x: -1, y: -1, width: rows[0].length + 2, height: rows.length + 2 },
      sheet.pointOf(event),
    );
    if (!event.isPrimary || event.button === 1 || !isOnRoom) return;
    const held = event.button === RIGHT_BUTTON ? { ...tool(), letter: '?' } : tool();
    pointedAt = tileUnder(event);
    before = bench.setup;
    stroke = { pointerId: event.pointerId, tool: held, from: pointedAt, to: pointedAt, base: rows };
    extend(stroke, pointedAt);
  };
  element.onpointermove = (event): void => {
    const tile = tileUnder(event);
    if (!event.isPrimary || (tile.x === pointedAt?.x && tile.y === pointedAt.y)) return;
    pointedAt = tile;
    if (stroke) extend(stroke, tile);
    else draw();
  };
  element.onpointerup = ({ pointerId }): void => {
    const ended = stroke;
    if (ended?.pointerId !== pointerId) return;
    finish();
    draw();
    if (ended.tool.letter === KEEP)
      bench.draw(kept(rows, spanning(ended.from, ended.to), toSketch(bench.preview.room)));
  };
  element.onpointercancel = finish;
  element.onpointerleave = (): void => {
    pointedAt = null;
    if (element.isConnected) draw();
  };

  const controls = el(
    'div',
    'o-draw',
    brushes,
    row(...shapes, undo, redo, roll, keepAll, clear, back),
    row(hint, place),
  );
  element.style.cursor = 'crosshair';
  return { name: 'Draw', picture: element, controls, refresh, leave: finish };
}
