import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { atlasPlugin } from './src/tools/atlas-plugin.ts';
import { tuningPlugin } from './src/tools/tuning-plugin.ts';

/** Phaser without its physics engines, a fifth smaller. Its `exports` hide this entry, and its sources want these flags. */
const PHASER_ENTRY = fileURLToPath(new URL('src/phaser-no-physics.js', import.meta.resolve('phaser/package.json')));
const PHASER_FLAGS = {
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'true',
  'typeof WEBGL_DEBUG': 'false',
  'typeof FEATURE_SOUND': 'false',
  global: 'globalThis',
};

export default defineConfig({
  base: './',
  plugins: [atlasPlugin(), tuningPlugin()],
  resolve: { alias: { phaser: PHASER_ENTRY } },
  define: PHASER_FLAGS,
  optimizeDeps: { include: ['phaser'], rolldownOptions: { transform: { define: PHASER_FLAGS } } },
  build: { chunkSizeWarningLimit: 1500 },
  test: { include: ['test/{unit,scenario}/**/*.test.ts'], testTimeout: 120_000 },
});
