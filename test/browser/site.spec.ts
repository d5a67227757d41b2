import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { test } from './support/hosted.ts';
import { expect } from './support/test.ts';

const sizeOf = (bytes: Buffer) => {
  const { width, height } = PNG.sync.read(bytes);
  return `${width}x${height}`;
};

test("it plays in another origin's frame, whose page its keys do not scroll", async ({ page, host }) => {
  const [, sandbox] = readFileSync('docs/deploying.md', 'utf8').match(/`(allow-scripts.*?)`/);
  const portal = new URL('portal', host.url.replace('127.0.0.1', 'localhost')).href;
  const body = `<body style="height: 3000px">
    <iframe src="${host.url}index.html" width="700" height="400" sandbox="${sandbox}"></iframe>`;
  await page.route(portal, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.context().grantPermissions(['local-network-access']);
  await page.goto(portal);
  const [frame] = page.mainFrame().childFrames();
  const offer = frame.getByRole('button', { name: 'Open in its own tab' });
  const [tab] = await Promise.all([page.context().waitForEvent('page'), offer.click()]);
  await expect(tab).toHaveURL(`${host.url}index.html`);
  await expect(tab.getByRole('button', { name: 'New run' })).toBeVisible();
  await tab.close();
  await frame.getByRole('button', { name: 'New run' }).click();
  await frame.waitForFunction(() => window.molespire.state().tick > 0);
  const { player } = await frame.evaluate(() => window.molespire.state());
  await page.keyboard.down('ArrowDown');
  await page.keyboard.press('Space');
  await frame.waitForFunction(({ y }) => window.molespire.state().player.y > y, player);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('it can be installed, and has its icons and share preview', async ({
  playwright,
  launchOptions,
  host,
  request,
}) => {
  // Nothing can be installed from the private window that tests usually get.
  const context = await playwright.chromium.launchPersistentContext('', launchOptions);
  const [page] = context.pages();
  await page.goto(host.url);
  await expect(page).toHaveTitle('Molespire');
  const cdp = await context.newCDPSession(page);
  const { url, data, errors } = await cdp.send('Page.getAppManifest');
  const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
  expect([...errors, ...installabilityErrors]).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    expect(sizeOf(await (await request.get(new URL(src, url).href)).body())).toBe(sizes);
  }
  const og = (name: string) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  const preview = await request.get(await og('image'));
  expect(sizeOf(await preview.body())).toBe(`${await og('image:width')}x${await og('image:height')}`);
  await context.close();
});

test('the build holds the site alone, with the licence of all that it bundles', ({ sites }) => {
  const files = readdirSync(sites.first, { recursive: true, encoding: 'utf8' });
  const expected =
    /^(assets(.[\w-]+\.(js|css|webp|woff))?|[\w-]+\.(html|png|webmanifest)|service-worker\.js|licences\.txt)$/;
  expect(files.filter((file) => !expected.test(file))).toEqual([]);

  const [, ...parts] = readFileSync(join(sites.first, 'licences.txt'), 'utf8').split(/^=+$/m);
  const names = parts.filter((_, index) => index % 2 === 0).map((heading) => heading.trim().split(' ')[0]);
  expect(names).toEqual(expect.arrayContaining(['@fontsource/jersey-10', 'eventemitter3', 'phaser', 'seedrandom']));
  for (const text of parts.filter((_, index) => index % 2 === 1)) expect(text).toMatch(/Copyright[\s\S]+"AS IS"/);
});
