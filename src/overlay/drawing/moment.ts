import type { Point } from '../../core/grid.ts';
import { centreOf, middleOf } from '../../core/vector.ts';
import { Playback } from '../../generator/playback.ts';
import type { Step } from '../../generator/record.ts';
import type { Preview } from '../preview.ts';
import { Ink, MOLES } from './colours.ts';
import { lastAttempt, outlinePieces, outlineTile, paintMerges } from './layers.ts';
import { box, ring, write } from './marks.ts';
import { drawPlan } from './plan-canvas.ts';
import type { Pen, Sheet } from './sheet.ts';
import { markTemplate } from './templates.ts';

const REFILLED = `${Ink.chalk}1c`;
const BACKTRACKED = '#6f7692';

export const TRACE_LEGEND = { backtracked: BACKTRACKED, 'filled in again': REFILLED };

const PLACINGS: readonly Step['type'][] = ['enemy', 'chest', 'stairs', 'prop', 'pocket'];
const UNFURNISHED = { traps: [], ore: [], pedestals: [] };

/** Each mole where it last was, a dot wherever one has turned back, and a trace of what they filled in again. */
function paintMoles(pen: Pen, steps: readonly Step[]): void {
  const places = new Map<number, Point>();
  pen.beginPath();
  for (const step of steps) if (step.type === 'refill') pen.rect(step.x, step.y, step.width, step.height);
  pen.fillStyle = REFILLED;
  pen.fill();
  pen.fillStyle = BACKTRACKED;
  for (const step of steps) {
    if (step.type === 'dig') places.set(step.mole, middleOf(step));
    if (step.type !== 'backtrack') continue;
    places.set(step.mole, centreOf(step));
    pen.fillRect(step.x + 0.35, step.y + 0.35, 0.3, 0.3);
  }
  places.delete(0);
  for (const [mole, place] of places) {
    ring(pen, { ...place, radius: 0.55 }, MOLES[mole]);
    pen.fillStyle = Ink.dark;
    pen.fill();
    write(pen, String(mole), { ...place, colour: MOLES[mole] });
  }
}

function paintTiles(pen: Pen, steps: readonly Step[]): void {
  const tiles = steps.filter((step) => step.type === 'tile');
  for (const tile of tiles) markTemplate(pen, tile);
  for (const tile of tiles) if (tile.stage === 'border') outlineTile(pen, tile);
}

/** The room as it stood after the first `count` steps of its record. */
export function paintMoment(sheet: Sheet, { room, steps }: Preview, count: number): void {
  const attempt = lastAttempt(steps.slice(0, count));
  const playback = new Playback();
  for (const step of attempt) playback.apply(step);
  const { width, height, tiles, diggers, ground } = playback.rock;
  const { enemies, props, pockets } = playback;
  const pen = sheet.frame({ width, height });
  if (count === steps.length) drawPlan(pen, room);
  else drawPlan(pen, { ...room, ...UNFURNISHED, width, height, tiles, diggers, ground, enemies, props, pockets });
  paintMerges(pen, attempt);
  outlinePieces(pen, attempt.find((step) => step.type === 'sketch')?.pieces ?? []);
  if (count === steps.length) return;

  const latest = attempt[attempt.length - 1];
  if (latest.type === 'tile') paintTiles(pen, attempt);
  else if (latest.type === 'failed') box(pen, { x: 0, y: 0, width, height }, Ink.red);
  else if (latest.type === 'dig' || latest.type === 'refill') box(pen, latest, Ink.amber);
  if (latest.type === 'ground')
    for (const tile of latest.tiles) ring(pen, { ...centreOf(tile), radius: 0.2 }, Ink.amber);
  else if (PLACINGS.includes(latest.type) && 'x' in latest) ring(pen, { ...centreOf(latest), radius: 1.2 }, Ink.amber);
  else if (latest.type !== 'raid') paintMoles(pen, attempt);
}
