import { defineConfig } from 'vitest/config';
import { atlasPlugin } from './src/tools/atlas-plugin.ts';

export default defineConfig({
  base: './',
  plugins: [atlasPlugin()],
  test: { include: ['test/{unit,scenario}/**/*.test.ts'], testTimeout: 120_000 },
});
