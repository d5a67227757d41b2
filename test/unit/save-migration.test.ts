import { expect, it, vi } from 'vitest';
import { readSaves, SAVE_VERSION, writeSaves } from '../../src/saves/save-file.ts';
import { result } from '../support/saves.ts';

// A past in which version 1 called the results "scores", and version 2 had no runs.
vi.mock('../../src/saves/migrations.ts', async () => {
  const v = await import('valibot');
  const renamed = (older) => ({ results: v.parse(v.object({ scores: v.array(v.unknown()) }), older).scores });
  return { MIGRATIONS: [renamed, (older) => ({ ...older, runs: [] })] };
});

const file = (version: number, content: object) => JSON.stringify({ format: 'molespire-saves', version, ...content });

it('takes a file of each version through the migrations after it', () => {
  const results = [result(1)];
  expect(SAVE_VERSION).toBe(3);
  for (const text of [file(1, { scores: results }), file(2, { results }), writeSaves({ results })])
    expect(readSaves(text)).toEqual({ runs: [], results });
});

it('refuses an old file that a migration finds damaged', () => {
  expect(() => readSaves(file(1, { scores: 7 }))).toThrow('the file is damaged: scores cannot be 7');
});
