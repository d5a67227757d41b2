import { defineConfig } from 'vitest/config';
import { checkChoice } from './src/generator/params/checks.ts';
import { atlasPlugin } from './src/tools/atlas-plugin.ts';
import { framesPlugin } from './src/tools/frames-plugin.ts';
import { licencesPlugin } from './src/tools/licences-plugin.ts';
import { offlinePlugin } from './src/tools/offline-plugin.ts';
import { pagePlugin } from './src/tools/page-plugin.ts';
import { phaserPlugin } from './src/tools/phaser-plugin.ts';
import { piecesPlugin } from './src/tools/pieces-plugin.ts';
import { tuningPlugin } from './src/tools/tuning-plugin.ts';

const overlay = checkChoice('MOLESPIRE_OVERLAY', process.env.MOLESPIRE_OVERLAY || 'on', ['on', 'off']);

export default defineConfig({
  base: './',
  plugins: [
    atlasPlugin(),
    framesPlugin(),
    tuningPlugin(),
    piecesPlugin(),
    phaserPlugin(),
    pagePlugin(),
    licencesPlugin(),
    offlinePlugin(),
  ],
  worker: { plugins: () => [piecesPlugin()] },
  define: { WITH_OVERLAY: overlay === 'on' },
  // By default the dev server scans every page under the root, those that the tests leave behind too.
  optimizeDeps: { entries: 'index.html' },
  // The oldest browsers, as docs/playing.md gives them.
  build: { chunkSizeWarningLimit: 800, target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'] },
  test: { include: ['test/{unit,scenario}/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
});
