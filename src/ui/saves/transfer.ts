import { counted } from '../../core/counted.ts';
import { InputError } from '../../core/input-error.ts';
import { LARGEST_SAVE_FILE, readSaveFile, writeSaveFiles } from '../../saves/save-file.ts';
import type { Ui } from '../ui.ts';
import { download } from './download.ts';
import { mergeSaves, type RunQuestion } from './merging.ts';
import { askAboutRun } from './run-question.ts';
import { readSaveStore } from './save-store.ts';

/** Shows a line about how an export or an import went. */
type Tell = (line: string) => void;

export function exportSaves({ settings }: Ui, tell: Tell): void {
  const { runs, results } = readSaveStore();
  const files = writeSaveFiles({ runs, results, settings: settings.exported });
  const day = new Date().toISOString().slice(0, 10);
  for (const [index, text] of files.entries()) download(`molespire-${day}${index ? `-${index + 1}` : ''}.json`, text);
  const parts = files.length > 1 ? `, in ${files.length} files` : '';
  tell(`Exported settings, ${counted(results.length, 'result')} and ${counted(runs.length, 'saved run')}${parts}.`);
}

/** A file that is refused changes nothing. */
export async function importSaves(ui: Ui, file: Blob, tell: Tell): Promise<void> {
  const ask = (question: RunQuestion): Promise<string> => new Promise((answer) => askAboutRun(ui, question, answer));
  try {
    const bytes = new Uint8Array(await file.slice(0, LARGEST_SAVE_FILE + 1).arrayBuffer());
    tell(await mergeSaves(readSaveFile(bytes), ui.settings, ask));
  } catch (error) {
    // The browser fails to read a file that has been moved, or is a folder.
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
    tell(`Nothing was imported: ${error instanceof InputError ? error.message : 'the file cannot be read'}.`);
  }
}
