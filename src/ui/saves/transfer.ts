import { InputError } from '../../core/input-error.ts';
import { hasDied } from '../../saves/results.ts';
import { LARGEST_SAVE_FILE, readSaveFile, type Saves, writeSaveFiles } from '../../saves/save-file.ts';
import type { SavedRun } from '../../saves/saved-run.ts';
import { storageTrouble } from '../storage.ts';
import type { Ui } from '../ui.ts';
import { download } from './download.ts';
import { newRunName, readShelf, retireRun, type StoredRun, storeResults, storeRun } from './save-store.ts';
import { describeRun, replaceQuestion } from './starting.ts';

/** Shows a line about how an export or an import went. */
type Tell = (line: string) => void;

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

export function exportSaves({ settings }: Ui, tell: Tell): void {
  const shelf = readShelf();
  const runs = shelf.runs.map(({ name: _, ...saved }) => saved);
  const files = writeSaveFiles({ runs, results: shelf.results, settings: settings.stored });
  const day = new Date().toISOString().slice(0, 10);
  for (const [index, text] of files.entries()) download(`molespire-${day}${index ? `-${index + 1}` : ''}.json`, text);
  const parts = files.length > 1 ? `, in ${files.length} files` : '';
  tell(
    `Exported settings, ${counted(shelf.results.length, 'result')} and ${counted(runs.length, 'saved run')}${parts}.`,
  );
}

/** Asks about each incoming run that has a rival here: another copy of itself, or else the run that Continue opens. */
function takeRuns(ui: Ui, [incoming, ...rest]: SavedRun[], here: StoredRun[], taken: () => void): void {
  if (!incoming) return;
  const twin = here.find(({ id }) => id === incoming.id);
  const rival = twin ?? here[0];
  const next = (left = here): void => takeRuns(ui, rest, left, taken);
  const take = (name: string, left = here): void => {
    storeRun({ ...incoming, name });
    taken();
    next(left);
  };
  const replace = (): void => {
    if (!twin) retireRun(rival);
    take(
      twin?.name ?? newRunName(),
      here.filter((stored) => stored !== rival),
    );
  };
  if (!rival) {
    take(newRunName());
    return;
  }
  const describe = (saved: SavedRun): string => `${describeRun(saved)}, ${saved.run.score} points`;
  const question = replaceQuestion(ui, {
    text: twin ? 'The file holds the same run at another moment.' : 'The file holds a run too.',
    runs: { Saved: describe(rival), 'In the file': describe(incoming) },
    answers: {
      'Keep mine': () => next(),
      ...(!twin && { 'Keep both': (): void => take(newRunName()) }),
      Replace: replace,
    },
  });
  ui.menus.push(question);
}

function merge(ui: Ui, { runs, results, settings }: Saves, tell: Tell): void {
  const added = storeResults(results);
  const withSettings = ui.settings.adopt(settings);
  const shelf = readShelf();
  const alive = runs.filter(({ id }) => !hasDied(shelf.results, id));
  const stateOf = ({ id, run }: SavedRun): string => JSON.stringify([id, run]);
  const known = new Set(shelf.runs.map(stateOf));
  const fresh = alive.filter((saved) => !known.has(stateOf(saved)));
  let taken = 0;
  const report = (): void => {
    const what = `${withSettings ? 'settings, ' : ''}${counted(added, 'new result')} and ${counted(taken, 'saved run')}`;
    const lasting = storageTrouble() ? ', until this page is closed' : '';
    tell(`Imported ${what}${lasting}.${alive.length < runs.length ? ' A run in the file has since ended.' : ''}`);
  };
  report();
  takeRuns(ui, fresh, shelf.runs, () => {
    taken++;
    report();
  });
}

/** A file that is refused changes nothing. */
export async function importSaves(ui: Ui, file: Blob, tell: Tell): Promise<void> {
  try {
    const bytes = new Uint8Array(await file.slice(0, LARGEST_SAVE_FILE + 1).arrayBuffer());
    merge(ui, readSaveFile(bytes), tell);
  } catch (error) {
    // The browser fails to read a file that has been moved, or is a folder.
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
    tell(`Nothing was imported: ${error instanceof InputError ? error.message : 'the file cannot be read'}.`);
  }
}
