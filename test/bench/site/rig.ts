import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { build, type InlineConfig } from 'vite';
import { atlasPlugin } from '../../../src/tools/atlas-plugin.ts';
import { provideChromium } from '../../../src/tools/chromium.ts';
import { EXPOSE_INSIDES } from '../../../src/tools/expose-insides.ts';
import { startHost } from '../../support/static-host.ts';

const BASELINES = 'test/bench/site/baselines';

const stockPage = (name: string): InlineConfig => ({
  configFile: false,
  root: BASELINES,
  base: './',
  plugins: [atlasPlugin()],
  build: { rolldownOptions: { input: `${BASELINES}/${name}.html` } },
});

const BUILDS: Record<string, InlineConfig> = {
  site: {},
  exposed: { plugins: [EXPOSE_INSIDES] },
  empty: stockPage('empty'),
  bare: stockPage('bare'),
};

/** Builds the game and its baselines, serves them with gzip and starts Chromium. */
export async function openRig() {
  const root = mkdtempSync(join(tmpdir(), 'molespire-bench-'));
  for (const [name, config] of Object.entries(BUILDS)) {
    await build({ ...config, logLevel: 'error', build: { ...config.build, outDir: join(root, name) } });
  }
  for (const file of readdirSync(root, { recursive: true, encoding: 'utf8' })) {
    if (/\.(html|js|css)$/.test(file))
      writeFileSync(join(root, `${file}.gz`), gzipSync(readFileSync(join(root, file))));
  }
  const host = await startHost(root);
  const browser = await chromium.launch({ executablePath: provideChromium() });

  /** A tab of a first-time visitor. An error in it would spoil the figures, so it ends the benchmark. */
  async function newTab() {
    const page = await browser.newPage({ baseURL: host.url, viewport: { width: 1280, height: 720 } });
    page.on('pageerror', (error) => {
      throw error;
    });
    return { page, cdp: await page.context().newCDPSession(page) };
  }

  async function close() {
    await browser.close();
    host.close();
    rmSync(root, { recursive: true });
  }

  return { newTab, close, browserVersion: browser.version() };
}

export type Rig = Awaited<ReturnType<typeof openRig>>;
