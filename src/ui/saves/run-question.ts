import { el } from '../../dom/elements.ts';
import { button, facts, panel } from '../menus/widgets.ts';
import type { Ui } from '../ui.ts';
import type { RunQuestion } from './merging.ts';

/** Shows a question about what is to become of a run, and closes it on the answer. */
export function askAboutRun({ menus }: Ui, question: RunQuestion, answered: (answer: string) => void): void {
  const { heading, text, runs, answers } = question;
  let [given] = answers;
  const buttons = answers.map((answer) =>
    button(answer, () => {
      given = answer;
      menus.pop();
    }),
  );
  const menu = panel('replace', heading, el('p', {}, text), facts(runs), el('div', 'row', ...buttons));
  menus.push({ ...menu, popped: () => answered(given) });
}
