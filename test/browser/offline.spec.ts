import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { test } from './support/hosted.ts';
import { expect, expectScreen, stateOf } from './support/test.ts';

const versionsIn = (page: Page) => page.evaluate(() => [...new Set(globalThis.versions)]);
const assetsOf = (site: string) => readdirSync(join(site, 'assets')).sort();

function storedAssets(page: Page) {
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.flatMap(({ url }) => url.split('/assets/')[1] ?? []).sort();
  });
}

async function firstVisit(page: Page, address = './') {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

async function startRun(page: Page) {
  await page.getByRole('button', { name: 'New run' }).click();
  await expectScreen(page, 'playing');
}

/** Installs the host's worker now, as a visit to a new version does, and says how that ended. */
function update(page: Page) {
  return page.evaluate(async () => {
    const { installing: worker } = await navigator.serviceWorker.register(`service-worker.js?${performance.now()}`);
    while (worker.state === 'installing')
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });
}

test('after one visit it plays offline, from a link too, and the overlay and its worker run', async ({
  page,
  host,
  sites,
}) => {
  await firstVisit(page);
  expect(await storedAssets(page)).toEqual(assetsOf(sites.first));
  host.down = true;
  await page.goto('./?seed=ember');
  await startRun(page);
  expect((await stateOf(page)).seed).toBe('ember');
  await page.keyboard.press('Backquote');
  const overlay = page.locator('#overlay');
  await overlay.getByRole('button', { name: 'Sample', exact: true }).click();
  await expect(overlay.getByRole('status')).toContainText('rooms in', { timeout: 60_000 });
});

test('an update leaves a run and its files alone, and the next visit has it', async ({
  page,
  context,
  host,
  sites,
}) => {
  await firstVisit(page);
  await startRun(page);
  const { seed } = await stateOf(page);
  host.folder = sites.second;
  const next = await context.newPage();
  await next.goto('./');
  await expect.poll(() => next.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  expect(await versionsIn(next)).toEqual(['second']);
  host.down = true;
  await next.reload();
  await expect(next.locator('#stage canvas')).toBeVisible();
  expect(await versionsIn(next)).toEqual(['second']);
  await next.close();

  // The overlay has not been loaded yet, and the host no longer has this version's.
  host.down = false;
  expect((await stateOf(page)).seed).toBe(seed);
  await page.keyboard.press('Backquote');
  await expect(page.locator('#overlay')).toBeVisible();
  expect(await versionsIn(page)).toEqual(['first']);

  // The old files go once no tab is left. A page outside the game's folder can watch without counting as one.
  const watcher = await context.newPage();
  await watcher.route('**/elsewhere', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await watcher.goto('/elsewhere');
  await page.close();
  await expect.poll(() => storedAssets(watcher)).toEqual(assetsOf(sites.second));
});

test('half an upload never replaces the stored version', async ({ page, host, sites }, info) => {
  await firstVisit(page);
  const engine = join(
    'assets',
    assetsOf(sites.second).find((name) => name.startsWith('engine-')),
  );
  const faults = [
    (site: string) => cpSync(join(sites.first, 'index.html'), join(site, 'index.html')),
    (site: string) => rmSync(join(site, engine)),
    (site: string) => writeFileSync(join(site, engine), 'cut short'),
  ];
  host.folder = info.outputPath('upload');
  for (const spoil of faults) {
    cpSync(sites.second, host.folder, { recursive: true });
    spoil(host.folder);
    expect(await update(page)).toBe('redundant');
  }
  host.down = true;
  await page.reload();
  await startRun(page);
  expect(await versionsIn(page)).toEqual(['first']);
});

test('an emptied cache fills again at the next visit', async ({ page, sites }) => {
  await firstVisit(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(() => storedAssets(page)).toEqual(assetsOf(sites.first));
});

test('without its last slash the address opens offline, once a permanent redirect has been followed', async ({
  browser,
  host,
}) => {
  // The usual context watches requests, which turns the browser's own cache off.
  const context = await browser.newContext();
  const page = await context.newPage();
  await firstVisit(page, host.url.slice(0, -1));
  host.down = true;
  await page.goto(host.url.slice(0, -1));
  await expect(page.getByRole('button', { name: 'New run' })).toBeVisible();
  await context.close();
});
