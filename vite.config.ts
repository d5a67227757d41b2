import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  test: { include: ['test/{unit,scenario}/**/*.test.ts'], testTimeout: 120_000 },
});
