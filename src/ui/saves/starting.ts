import type { SavedRun } from '../../saves/saved-run.ts';
import { type Child, el } from '../dom.ts';
import type { Menu } from '../menus/menu-stack.ts';
import { button, facts, panel } from '../menus/widgets.ts';
import type { Ui } from '../ui.ts';
import { readShelf } from './save-store.ts';

export function describeRun({ run }: SavedRun): string {
  return `Floor ${run.depth}, ${run.seed}`;
}

interface Replacing {
  text: string;
  runs: Record<string, Child>;
  /** By label. Each closes the question and then acts. The first has the focus, so it must be harmless. */
  answers: Record<string, () => void>;
}

export function replaceQuestion(ui: Ui, { text, runs, answers }: Replacing): Menu {
  const buttons = Object.entries(answers).map(([label, act]) =>
    button(label, () => {
      ui.menus.pop();
      act();
    }),
  );
  const choices = el('div', 'row', ...buttons);
  return panel('replace', 'Replace the saved run?', el('p', {}, text), facts(runs), choices);
}

/** The one way from a menu to a new run. It asks first if a run is saved. */
export function startRun(ui: Ui, seed: string, starting?: () => void): void {
  const { host, keeper, menus, settings } = ui;
  const start = (replacing?: string): void => {
    starting?.();
    keeper.start(seed, settings.values.weapon, replacing);
  };
  const [saved] = host.practice ? [] : readShelf().runs;
  if (!saved) {
    start();
    return;
  }
  const question = replaceQuestion(ui, {
    text: 'Replacing it gives it up. If you keep both, it waits on the title screen.',
    runs: { Saved: describeRun(saved), New: seed },
    answers: { Back: () => {}, 'Keep both': () => start(), Replace: () => start(saved.name) },
  });
  menus.push(question);
}
