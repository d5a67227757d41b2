// `npm run browsers`, or `npm run browsers -- webkit` for one: tries the production build outside Chromium.

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { placesOnPath } from '../../src/tools/chromium.ts';
import { serveSite } from '../browser/support/site.ts';
import type { Browser } from './browser.ts';
import { CHECKS } from './checks.ts';
import { FIREFOX } from './firefox.ts';
import { WEBKIT } from './webkit.ts';

const BROWSERS = [FIREFOX, WEBKIT];

function quit(message: string): never {
  console.error(message);
  process.exit(1);
}

function browserNamed(name: string): Browser {
  const names = BROWSERS.map((browser) => browser.name);
  return BROWSERS[names.indexOf(name)] ?? quit(`The browser must be ${names.join(' or ')}, not "${name}".`);
}

function programOf({ variable, places, howToInstall }: Browser): string {
  const named = process.env[variable];
  const program = (named ? [named] : places).find(existsSync);
  if (program) return program;
  if (named) throw new Error(`${variable} names a file that does not exist: ${named}`);
  throw new Error(`It was not found. ${howToInstall}, or put its path in ${variable}.`);
}

/** Both browsers need a window, so on a machine with no screen the script starts again on a virtual one. */
function runOnVirtualScreen(): never {
  const xvfb = placesOnPath(['xvfb-run']).find(existsSync);
  if (!xvfb) quit('There is no screen. Install xvfb-run (on Debian: apt-get install xvfb xauth).');
  const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  process.exit(spawnSync(xvfb, ['--auto-servernum', ...again], { stdio: 'inherit' }).status ?? 1);
}

async function tryIn(browser: Browser, url: string): Promise<void> {
  const tab = await browser.start(programOf(browser));
  try {
    console.log(`  ${tab.version}`);
    for (const check of CHECKS) console.log(`  ${await check(tab, url)}`);
    const picture = `test-results/${browser.name}.png`;
    mkdirSync('test-results', { recursive: true });
    writeFileSync(picture, await tab.screenshot());
    console.log(`  looked like ${picture}`);
  } finally {
    await tab.close();
  }
}

const named = process.argv.slice(2).map(browserNamed);
if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) runOnVirtualScreen();

const site = await serveSite();
for (const browser of named.length > 0 ? named : BROWSERS) {
  console.log(browser.name);
  await tryIn(browser, site.url).catch((error) => {
    console.error(`  FAILED: ${error.message}`);
    process.exitCode = 1;
  });
}
await site.close();
