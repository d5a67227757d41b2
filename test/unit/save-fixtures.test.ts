import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readSaveFile, writeSaves } from '../../src/saves/save-file.ts';
import { advance, isFighting } from '../support/saves.ts';

// These files came out of the browser, and stand for those that players hold. Mend the reader, and never them.
const FOLDER = 'test/fixtures/saves';

describe.each(readdirSync(FOLDER))('%s', (name) => {
  const bytes = readFileSync(`${FOLDER}/${name}`);

  it('opens whole', () => {
    const { version: _, ...content } = JSON.parse(bytes.toString());
    expect(JSON.parse(writeSaves(readSaveFile(bytes)))).toMatchObject(content);
  });

  it('plays on from the middle of its fight to the next floor', () => {
    const [saved] = readSaveFile(bytes).runs;
    const { run } = saved;
    const { depth, kills } = run;
    expect(isFighting(run)).toBe(true);
    run.invulnerable = true;
    while (run.depth === depth || run.phase === 'climbing') advance(saved);
    expect(run).toMatchObject({ depth: depth + 1, phase: 'playing' });
    expect(run.kills).toBeGreaterThan(kills);
  });
});
