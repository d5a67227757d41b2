import { defineConfig } from 'vitest/config';
import { atlasPlugin } from './src/tools/atlas-plugin.ts';
import { phaserPlugin } from './src/tools/phaser-plugin.ts';
import { tuningPlugin } from './src/tools/tuning-plugin.ts';

export default defineConfig({
  base: './',
  plugins: [atlasPlugin(), tuningPlugin(), phaserPlugin()],
  build: { chunkSizeWarningLimit: 800 },
  test: { include: ['test/{unit,scenario}/**/*.test.ts'], testTimeout: 120_000 },
});
