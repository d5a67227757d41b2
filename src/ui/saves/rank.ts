import { bestFirst, type Result } from '../../saves/results.ts';
import { readSaveStore } from './save-store.ts';

/** Where a result stands among all that are kept. */
export function rankOf({ id }: Result): string {
  const ranked = bestFirst(readSaveStore().results);
  const place = 1 + ranked.findIndex((other) => other.id === id);
  return place === 1 ? 'Your best yet' : `${place} of your ${ranked.length} runs`;
}
