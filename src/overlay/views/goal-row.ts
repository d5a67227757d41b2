import { InputError } from '../../core/input-error.ts';
import { el } from '../../dom/elements.ts';
import { numberIn } from '../../formats/values.ts';
import { FIGURE_NAMES, FIGURES, type FigureName, type Figures, quantile } from '../../generator/figures.ts';
import { type Goal, shareWithin } from '../fit/goals.ts';
import type { Fit } from '../fit/search.ts';
import { percent } from '../fit/verdict.ts';
import { button, options, select } from '../widgets.ts';
import { formatFigure } from './figure-list.ts';

const BOUND = { min: 0, max: 100_000, step: 0.01 };

export interface GoalRow {
  element: HTMLElement;
  figure(): FigureName;
  /** Throws an `InputError` for a range that says nothing or holds nothing. */
  read(): Goal;
  show(fit: Fit | null): void;
}

function describe(goal: Goal, rooms: readonly Figures[]): string {
  const values = rooms.flatMap((figures) => figures[goal.figure] ?? []).sort((a, b) => a - b);
  const [low, median, high] = [0.05, 0.5, 0.95].map((p) => formatFigure(quantile(values, p)));
  return `${percent(shareWithin([goal], rooms))} within: ${median} (${low}–${high})`;
}

/** One figure's range as the user types it, and how the rooms of A and B fare against it. */
export function goalRow(first: Goal, { edit, remove }: { edit(): void; remove(): void }): GoalRow {
  const list = Object.assign(select(options(FIGURE_NAMES), edit), { value: first.figure, ariaLabel: 'Figure' });
  const figure = (): FigureName => list.value as FigureName;
  const [from, to] = [first.min, first.max].map((bound) => {
    const input = el('input', { type: 'number', min: 0, step: 'any', placeholder: 'any' });
    return Object.assign(input, { value: Number.isFinite(bound) ? String(bound) : '', oninput: edit });
  });
  const [meaning, ofA, ofB] = [el('span', 'o-note'), el('span', 'o-a'), el('span', 'o-b')];
  const drop = button('×', remove);

  function read(): Goal {
    const boundOf = (input: HTMLInputElement, open: number): number =>
      input.value === '' && !input.validity.badInput ? open : numberIn(BOUND)(figure(), input.value);
    const [min, max] = [boundOf(from, -Infinity), boundOf(to, Infinity)];
    if (min > max) throw new InputError(figure(), `cannot be from ${min} to ${max}: put the lower number first`);
    if (min === -Infinity && max === Infinity) throw new InputError(figure(), 'needs a number at one end or both');
    return { figure: figure(), min, max };
  }

  return {
    element: el('div', 'o-goal', el('span', 'o-row', list, 'from', from, 'to', to, drop), meaning, ofA, ofB),
    figure,
    read,
    show(fit): void {
      from.ariaLabel = `${figure()} from`;
      to.ariaLabel = `${figure()} to`;
      drop.ariaLabel = `Remove the range of ${figure()}`;
      meaning.textContent = FIGURES[figure()];
      meaning.hidden = fit !== null;
      ofA.textContent = fit && `A ${describe(read(), fit.a)}`;
      ofB.textContent = fit && `B ${describe(read(), fit.b)}`;
    },
  };
}
