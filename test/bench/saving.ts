import { chromium } from '@playwright/test';
import { build } from 'vite';
import { provideChromium } from '../../src/tools/chromium.ts';
import { piecesPlugin } from '../../src/tools/pieces-plugin.ts';

const FLOORS = {
  'floor 1': { depth: 1 },
  'floor 13': { depth: 13 },
  'the largest tuning': { depth: 13, tuning: { params: { rooms: 30, extraRooms: 20 } } },
};
/** An isolated page has a finer clock. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** A whole save mid-fight in Chromium (check, pack and store), beside storing the state's plain JSON. */
export async function benchSaving() {
  const lib = { entry: 'test/bench/saving-page.ts', name: 'bench', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    plugins: [piecesPlugin()],
    logLevel: 'error',
    build: { lib, write: false },
  });
  const browser = await chromium.launch({ executablePath: provideChromium() });
  console.log('\nSaving mid-fight in Chromium, median (target: under 2 ms)');
  try {
    for (const [name, options] of Object.entries(FLOORS)) {
      const page = await browser.newPage();
      // Storage needs an origin, but no server.
      await page.route('**', (route) => route.fulfill({ contentType: 'text/html', headers: ISOLATED, body: '' }));
      await page.goto('http://localhost/');
      await page.addScriptTag({ content: output[0].code });
      const { rooms, size, ours, plain, opening } = await page.evaluate((given) => bench.timeSaves(given), options);
      const floor = `${name}, ${rooms} rooms, ${Math.round(size / 1000)} kB`;
      const beside = `plain JSON ${plain.toFixed(2)} ms, ${(ours / plain).toFixed(2)} x; opening ${opening.toFixed(1)} ms`;
      console.log(`  ${floor.padEnd(40)}${ours.toFixed(2)} ms (${beside})`);
      await page.close();
    }
  } finally {
    await browser.close();
  }
}
