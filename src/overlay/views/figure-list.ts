import { el } from '../../dom/elements.ts';
import { FIGURE_NAMES, FIGURES, measureRoom } from '../../generator/figures.ts';
import type { Room } from '../../generator/layout.ts';

/** As few decimals as tell two rooms apart. */
export function formatFigure(value: number | null | undefined): string {
  if (value === null || value === undefined || Number.isNaN(value)) return '–';
  return String(Number(value.toFixed(Math.abs(value) < 10 ? 2 : 1)));
}

export function fact(name: string, value: string, title = ''): HTMLElement {
  return el('span', { class: 'o-fact', title }, `${name} `, el('b', {}, value));
}

export function figuresOf(room: Room): HTMLElement[] {
  const figures = measureRoom(room);
  return FIGURE_NAMES.map((name) => fact(name, formatFigure(figures[name]), FIGURES[name]));
}
