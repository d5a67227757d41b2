import { bestFirst, type Result } from '../../saves/results.ts';
import { readResults } from './save-store.ts';

/** Where a result stands among all that are kept. */
export function rankOf({ id, endedAt }: Result): string {
  const ranked = bestFirst(readResults());
  const place = 1 + ranked.findIndex((other) => other.id === id && other.endedAt === endedAt);
  return place === 1 ? 'Your best yet' : `${place} of your ${ranked.length} runs`;
}
