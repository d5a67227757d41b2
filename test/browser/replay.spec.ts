import { build } from 'vite';
import { piecesPlugin } from '../../src/tools/pieces-plugin.ts';
import { OPENINGS, record, sampleFloors } from '../support/replay.ts';
import { expect, test } from './support/test.ts';

test('Chromium and Node make the same floors, and reach the same state after 20,000 steps', async ({ page }) => {
  const lib = { entry: 'test/support/replay.ts', name: 'molespireReplay', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    plugins: [piecesPlugin()],
    logLevel: 'error',
    build: { lib, write: false },
  });
  await page.addScriptTag({ content: output[0].code });

  expect(await page.evaluate(() => molespireReplay.sampleFloors())).toEqual(sampleFloors());
  for (const [index, opening] of OPENINGS.entries()) {
    const { tape, state } = record(opening);
    const playback = { opening, tape, framesPerSecond: [30, 60, 144][index] };
    expect(await page.evaluate((given) => molespireReplay.replay(given), playback)).toBe(state);
  }
});
