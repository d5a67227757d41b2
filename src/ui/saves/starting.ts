import type { Ui } from '../ui.ts';
import { askAboutRun } from './run-question.ts';
import { readSaveStore } from './save-store.ts';
import { describeRun } from './wording.ts';

/** The one way from a menu to a new run. From the title it asks first if a run is saved. */
export function startRun(ui: Ui, seed: string, starting?: () => void): void {
  const { host, keeper, settings } = ui;
  const start = (replacing?: string): void => {
    starting?.();
    keeper.start(seed, settings.values.weapon, replacing);
  };
  // After a death the new run follows the one that has ended, and any that are saved go on waiting.
  const [saved] = host.practice || host.screen === 'dead' ? [] : readSaveStore().runs;
  if (!saved) {
    start();
    return;
  }
  const question = {
    heading: 'Replace the saved run?',
    text: 'Replacing it gives it up. If you keep both, it waits on the title screen.',
    runs: { Saved: describeRun(saved), New: seed },
    answers: ['Back', 'Keep both', 'Replace'],
  };
  askAboutRun(ui, question, (answer) => {
    if (answer === 'Keep both') start();
    if (answer === 'Replace') start(saved.id);
  });
}
