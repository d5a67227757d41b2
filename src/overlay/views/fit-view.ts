import { InputError } from '../../core/input-error.ts';
import { el, fill, whenChanged } from '../../dom/elements.ts';
import { type Setup, writeLink } from '../../formats/link.ts';
import { FIGURE_NAMES, type Figures } from '../../generator/figures.ts';
import { PARAM_NAMES } from '../../generator/params/declaration.ts';
import { putPlan } from '../drawing/plan-canvas.ts';
import { withValues } from '../edits.ts';
import { Fitter } from '../fit/fitter.ts';
import { type Goal, leversFor, shareWithin } from '../fit/goals.ts';
import type { Wish } from '../fit/search.ts';
import { percent, verdictOn } from '../fit/verdict.ts';
import { biomeOf, singleRoom } from '../preview.ts';
import { memberOf } from '../series.ts';
import type { View } from '../tabs.ts';
import { button, note, row, toggle } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';
import { type GoalRow, goalRow } from './goal-row.ts';
import { contrast, describeRooms } from './pin.ts';

type Found = NonNullable<Fitter['found']>;

const FIRST_GOALS: readonly Goal[] = [
  { figure: 'loops', min: 4, max: 6 },
  { figure: 'winding', min: 1.6, max: Infinity },
];
const EXAMPLES = 6;
const HELP = 'Give ranges, and press Find parameters. Your tuning stays as it is until you take the result.';

function setupOfB({ wish: { setup }, values }: Found): Setup {
  return { ...setup, tuning: withValues(setup.tuning, biomeOf(setup), values) };
}

function describeWork({ state, progress }: Fitter, found: Found | null): string {
  if (state === 'running') return `Searching: ${percent(progress)}`;
  if (state === 'failed') return 'The worker that searches could not run. Check your connection, and try again.';
  if (state === 'cancelled') return 'Cancelled.';
  return found ? `Searched in ${found.seconds.toFixed(1)} s` : '';
}

export interface FitActions {
  open(setup: Setup): void;
  compare(): void;
}

/** Ranges for figures, and the parameters that a search finds for them. */
export function fitView(bench: Workbench, { open, compare }: FitActions): View {
  const fitter = new Fitter(refresh);
  const rows = new Set<GoalRow>();
  const [list, result] = [el('div', 'o-goals'), el('div', 'o-found')];
  // Doors and tunnels narrower than two tiles change how the game plays, so that is left for the user to allow.
  const levers = PARAM_NAMES.map((name) => ({ name, ...toggle(name, refresh, name !== 'corridorWidth') }));
  const search = button('Find parameters', () => bench.attempt(() => fitter.start(readWish())), { class: 'o-primary' });
  const cancel = button('Cancel', () => fitter.cancel());
  const take = button('Take as B', takeResult, { title: 'Pin your settings as A, apply these, and compare them' });
  const more = button('Add a range', () => {
    const used = [...rows].map((each) => each.figure());
    add({ figure: FIGURE_NAMES.find((name) => !used.includes(name)) ?? 'tiles', min: -Infinity, max: Infinity });
    refresh();
  });
  const progress = el('progress', { 'aria-label': 'Progress' });
  const [status, subject] = [el('span', { role: 'status' }), note()];

  function add(goal: Goal): void {
    const added = goalRow(goal, {
      edit: refresh,
      remove(): void {
        rows.delete(added);
        added.element.remove();
        refresh();
      },
    });
    rows.add(added);
    list.append(added.element);
  }

  function offeredLevers(): typeof levers {
    const names = leversFor(
      [...rows].map((each) => each.figure()),
      bench.setup.shape.style,
    );
    return levers.filter(({ name }) => names.includes(name));
  }

  function readWish(): Wish {
    const goals = [...rows].map((each) => each.read());
    if (goals.length === 0) throw new InputError('Fit', 'needs at least one range');
    const allowed = offeredLevers().filter(({ input }) => input.checked);
    if (allowed.length === 0) throw new InputError('Fit', 'needs at least one parameter that may change');
    return { setup: { ...bench.setup, seed: bench.stem, room: null }, goals, levers: allowed.map(({ name }) => name) };
  }

  /** The last result, for as long as it answers what is asked. */
  function current(): Found | null {
    const keyOf = ({ setup, ...rest }: Wish): string => writeLink(setup) + JSON.stringify(rest);
    try {
      return fitter.found && keyOf(fitter.found.wish) === keyOf(readWish()) ? fitter.found : null;
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  function takeResult(): void {
    const found = current();
    if (!found) return;
    const former = bench.setup;
    bench.change({ tuning: setupOfB(found).tuning });
    bench.pinned = former;
    compare();
  }

  function examples(name: 'A' | 'B', setup: Setup, goals: readonly Goal[], rooms: readonly Figures[]): HTMLElement {
    const frames = rooms.slice(0, EXAMPLES).map((figures, index) => {
      const member = memberOf({ setup, count: EXAMPLES, everyMask: false }, index);
      const caption = `${name}${index + 1}: ${shareWithin(goals, [figures]) ? '✓ within' : 'outside'}`;
      const frame = button('', () => open(member));
      frame.append(putPlan(el('canvas'), singleRoom(member)), el('span', `o-${name.toLowerCase()}`, caption));
      return frame;
    });
    return el('div', 'o-gallery', ...frames);
  }

  const showResult = whenChanged((found: Found | null): void => {
    if (!found) {
      fill(result, note(HELP));
      return;
    }
    const { setup, goals } = found.wish;
    const { isMet, text } = verdictOn(goals, found);
    const isChanged = Object.keys(found.values).length > 0;
    fill(
      result,
      el('p', isMet ? 'o-caption' : 'o-caption o-unmet', text),
      isChanged && row(take, note(contrast(setup, setupOfB(found)))),
      examples('A', setup, goals, found.a),
      isChanged && examples('B', setupOfB(found), goals, found.b),
    );
  });

  function refresh(): void {
    const isRunning = fitter.state === 'running';
    const found = isRunning ? null : current();
    const offered = offeredLevers();
    for (const lever of levers) lever.element.hidden = !offered.includes(lever);
    for (const each of rows) each.show(found);
    showResult(found);
    subject.textContent = describeRooms(bench.setup);
    status.textContent = describeWork(fitter, found);
    progress.value = fitter.progress;
    progress.hidden = !isRunning;
    cancel.hidden = !isRunning;
  }

  for (const goal of FIRST_GOALS) add(goal);
  const allowing = row(note('May change'), ...levers.map(({ element }) => element));
  return {
    name: 'Fit',
    picture: el('div', 'o-fit', list, row(more), result),
    controls: el('div', {}, row(search, cancel, progress, status), allowing, subject),
    refresh,
    leave: () => fitter.cancel(),
  };
}
