import { setTimeout } from 'node:timers/promises';
import { type KeyInput, launch } from 'puppeteer-core';
import { placesOnPath } from '../../src/tools/chromium.ts';
import type { Browser } from './browser.ts';

/** The Firefox that people install, which Playwright does not drive. It has WebGL only in a window. */
export const FIREFOX: Browser = {
  name: 'firefox',
  variable: 'MOLESPIRE_FIREFOX',
  places: [
    ...placesOnPath(['firefox', 'firefox-esr']),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ],
  howToInstall: 'Install Firefox (on Debian: apt-get install firefox-esr)',
  async start(executablePath) {
    const browser = await launch({ browser: 'firefox', executablePath, headless: false, defaultViewport: null });
    const page = await browser.newPage();
    return {
      version: await browser.version(),
      open: (url) => page.goto(url),
      read: (expression) => page.evaluate(expression),
      async hold(keys: KeyInput[], ms) {
        for (const key of keys) await page.keyboard.down(key);
        await setTimeout(ms);
        for (const key of keys) await page.keyboard.up(key);
      },
      screenshot: () => page.screenshot(),
      close: () => browser.close(),
    };
  },
};
