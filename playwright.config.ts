import { defineConfig } from '@playwright/test';

// The set-up fills in both variables, and each worker reads this file again after it has run.
export default defineConfig({
  testDir: 'test/browser',
  globalSetup: './test/browser/support/set-up.ts',
  workers: 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: process.env.MOLESPIRE_TEST_URL,
    launchOptions: { executablePath: process.env.MOLESPIRE_CHROMIUM },
    viewport: { width: 1280, height: 720 },
    // A service worker would hide requests from `page.route`. The tests of offline play turn it back on.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
