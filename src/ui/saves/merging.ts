import { counted } from '../../core/counted.ts';
import { eachRunOnce, ends, isFinal, type Result, resultOf } from '../../saves/results.ts';
import type { Saves } from '../../saves/save-file.ts';
import type { SavedRun } from '../../saves/saved-run.ts';
import { canAdopt, type SettingsStore } from '../settings.ts';
import { storageTrouble } from '../storage.ts';
import { giveUpSaved, newRunName, readSaveStore, storeResults, storeRun } from './save-store.ts';
import { minutesAndSeconds } from './wording.ts';

// What an import does to the save store. The store is read again after each answer, as another tab may have changed it.

export interface RunQuestion {
  heading: string;
  text: string;
  /** The runs or copies that it is about, by what it calls them. */
  runs: Record<string, string>;
  /** The first has the focus and is what Escape answers, so it must be harmless. */
  answers: string[];
}

type Ask = (question: RunQuestion) => Promise<string>;

function describe({ depth, seed, score, steps, endedAt }: Result): string {
  const when = new Date(endedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return `Floor ${depth}, ${seed}\n${counted(score, 'point')} in ${minutesAndSeconds(steps)}\n${when}`;
}

function describeCopy(saved: SavedRun): string {
  return describe(resultOf(saved, saved.savedAt));
}

function replacing(mine: SavedRun, theirs: SavedRun): RunQuestion {
  const later = Math.sign(theirs.savedAt - mine.savedAt);
  const age = ['older than', 'as old as', 'newer than'][later + 1];
  const question = {
    heading: 'Replace the saved run?',
    runs: { Saved: describeCopy(mine), 'In the file': describeCopy(theirs) },
  };
  if (mine.id !== theirs.id) {
    const text = `The file holds another run, ${age} yours. Replace gives yours up.`;
    return { ...question, text, answers: ['Keep mine', 'Keep both', 'Replace'] };
  }
  // Merely opening a run saves it, so the newer copy need not be the one that is farther on.
  const longer = Math.sign(theirs.run.tick - mine.run.tick);
  const but = longer === 0 || longer === later ? '' : `, but ${longer > 0 ? 'farther' : 'less far'} on`;
  const text = `The file holds a copy of the same run, ${age} yours${but}. Replace discards yours.`;
  return { ...question, text, answers: ['Keep mine', 'Replace'] };
}

function bringingBack(ending: Result, theirs: SavedRun): RunQuestion {
  return {
    heading: 'Bring the run back?',
    text: 'The file holds an older copy of a run that was given up. Bringing it back takes its result off the records.',
    runs: { 'Given up': describe(ending), 'In the file': describeCopy(theirs) },
    answers: ['Leave it', 'Bring it back'],
  };
}

function ending(mine: SavedRun, death: Result): RunQuestion {
  return {
    heading: 'End the saved run?',
    text: 'In the file, this run died on a lower floor. Importing the file ends it here too.',
    runs: { Saved: describeCopy(mine), Died: describe(death) },
    answers: ['Back', 'End it'],
  };
}

/** A death ends every copy of its run, so one that would undo floors climbed here needs the player's word. */
async function mayEndRuns(results: readonly Result[], ask: Ask): Promise<boolean> {
  for (const mine of readSaveStore().runs) {
    const death = results.find((result) => ends(result, mine) && result.depth < mine.run.depth);
    if (death && (await ask(ending(mine, death))) !== 'End it') return false;
  }
  return true;
}

function hasDied({ id }: SavedRun): boolean {
  return readSaveStore().results.some((result) => result.id === id && isFinal(result));
}

/** Returns whether it was taken. Its rival is another copy of itself, or else the latest run that the file lacks. */
async function takeRun(theirs: SavedRun, file: readonly SavedRun[], ask: Ask): Promise<boolean> {
  if (hasDied(theirs)) return false;
  const { runs, results } = readSaveStore();
  const twin = runs.find(({ id }) => id === theirs.id);
  const rival = twin ?? runs.find(({ id }) => !file.some((saved) => saved.id === id));
  const givenUp = results.find((result) => ends(result, theirs));
  if (twin && JSON.stringify(twin.run) === JSON.stringify(theirs.run)) return false;
  const question = givenUp ? bringingBack(givenUp, theirs) : rival && replacing(rival, theirs);
  const answer = question && (await ask(question));
  if (question && (answer === question.answers[0] || hasDied(theirs))) return false;
  if (rival && !twin && answer === 'Replace') giveUpSaved(rival.id);
  storeRun({ ...theirs, name: twin?.name ?? newRunName() });
  return true;
}

/** Returns a line on what was done. Damaged settings throw an `InputError`, before anything has changed. */
export async function mergeSaves(file: Saves, settings: SettingsStore, ask: Ask): Promise<string> {
  const withSettings = canAdopt(file.settings);
  const { runs, results } = eachRunOnce(file.runs, file.results);
  if (!(await mayEndRuns(results, ask))) return 'Nothing was imported.';
  const before = readSaveStore();
  storeResults(results);
  const after = readSaveStore();
  if (withSettings) settings.adopt(file.settings);
  let taken = 0;
  for (const theirs of runs) if (await takeRun(theirs, runs, ask)) taken++;

  const known = new Map(before.results.map(({ id, endedAt }) => [id, endedAt]));
  const added = counted(after.results.filter(({ id, endedAt }) => known.get(id) !== endedAt).length, 'new result');
  const lasting = storageTrouble() ? ', until this page is closed' : '';
  const sentences = [
    `Imported ${withSettings ? 'settings, ' : ''}${added} and ${counted(taken, 'saved run')}${lasting}.`,
    after.runs.length < before.runs.length && 'A run that was saved here has ended elsewhere.',
    file.runs.some(hasDied) && 'A run in the file has since ended.',
    !withSettings && file.settings !== undefined && 'Its settings are from a newer version, and were left out.',
  ];
  return sentences.filter(Boolean).join(' ');
}
