import type { Point, Size } from '../core/grid.ts';
import { type Arrangement, GAP } from './arrangement.ts';

/** Width over height: about that of a screen. */
const SHEET_SHAPE = 1.6;

/** The least size that holds either of two. */
export function largerOf(a: Size, b: Size): Size {
  return { width: Math.max(a.width, b.width), height: Math.max(a.height, b.height) };
}

/** A sheet of `count` frames that each hold `frame`. It can be measured before anything is generated for it. */
export function sheetGrid(frame: Size, count: number): Size & { columns: number } {
  const [across, down] = [frame.width + GAP, frame.height + GAP];
  const rows = Math.min(count, Math.max(1, Math.round(Math.sqrt((count * across) / down / SHEET_SHAPE))));
  const columns = Math.ceil(count / rows);
  return { columns, width: GAP + columns * across, height: GAP + Math.ceil(count / columns) * down };
}

/** Lays arrangements out in reading order, each under its number in the series of seeds. */
export function contactSheet(frames: readonly Arrangement[]): Arrangement {
  const frame = frames.reduce(largerOf, { width: 0, height: 0 });
  const { columns, width, height } = sheetGrid(frame, frames.length);
  const sheet: Arrangement = { width, height, placed: [], captions: [] };
  for (const [index, { placed, captions }] of frames.entries()) {
    const left = GAP + (index % columns) * (frame.width + GAP);
    const top = GAP + Math.floor(index / columns) * (frame.height + GAP);
    const moved = <T extends Point>(item: T): T => ({ ...item, x: left + item.x, y: top + item.y });
    sheet.placed.push(...placed.map(moved));
    sheet.captions.push({ text: `#${index + 1}`, x: left, y: top - 1 }, ...captions.map(moved));
  }
  return sheet;
}
