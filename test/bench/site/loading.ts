import { heading, median, row } from './report.ts';
import type { Rig } from './rig.ts';

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const VISITS = 7;

/** Runs in the page. It watches from the start of each frame, and so sees what the frame before has shown. The title's pictures are in its script. */
const MARK_MOMENTS = `
  const arrived = (part) => performance.getEntriesByType('resource').some(({ name }) => name.includes(part));
  const moments = {
    title: () => document.activeElement?.textContent === 'New run' && arrived('.woff'),
    playable: () => window.molespire?.state().screen === 'playing',
  };
  for (const [name, hasCome] of Object.entries(moments)) {
    (function watch() { hasCome() ? performance.mark(name) : requestAnimationFrame(watch); })();
  }`;

async function visit(rig: Rig, path: string, { isGame = false } = {}) {
  const { page, cdp } = await rig.newTab();
  const requests = new Map<string, { began: number; bytes: number }>();
  cdp.on('Network.requestWillBeSent', ({ requestId, request, wallTime }) => {
    if (request.url.startsWith('http')) requests.set(requestId, { began: 1000 * wallTime, bytes: Number.NaN });
  });
  cdp.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    if (requests.has(requestId)) requests.get(requestId).bytes = encodedDataLength;
  });
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_LINE);
  const timeOf = async (mark: string) =>
    (await page.waitForFunction(`performance.getEntriesByName('${mark}')[0]?.startTime`)).jsonValue();

  if (isGame) await page.addInitScript(MARK_MOMENTS);
  await page.goto(path, { waitUntil: 'commit' });
  const title = isGame ? await timeOf('title') : null;
  if (isGame) await page.keyboard.press('Enter');
  const playable = await timeOf('playable');
  // Whatever was asked for by then counts in full, headers and all.
  await page.waitForLoadState('networkidle');
  const until = playable + (await page.evaluate('performance.timeOrigin'));
  const bytes = [...requests.values()].reduce((sum, { began, bytes }) => sum + (began <= until ? bytes : 0), 0);
  await page.close();
  return { title, playable, kilobytes: bytes / 1000 };
}

export async function benchLoading(rig: Rig) {
  const [game, empty] = [[], []];
  for (let round = 0; round < VISITS; round++) {
    game.push(await visit(rig, 'site/?seed=bench', { isGame: true }));
    empty.push(await visit(rig, 'empty/empty.html'));
  }
  const typical = (visits, key: string) => median(visits.map((visit) => visit[key]));
  const firstFrame = typical(empty, 'playable');
  heading(`A first visit at 1.6 Mbit/s and 150 ms, median of ${VISITS}`, 'empty Phaser');
  const sizes = { ours: typical(game, 'kilobytes'), baseline: typical(empty, 'kilobytes') };
  row('downloaded until playable', { ...sizes, unit: 'kB', most: 400 });
  row('title usable', { ours: typical(game, 'title'), baseline: firstFrame, unit: 'ms', most: firstFrame / 2 });
  row('playable', { ours: typical(game, 'playable'), baseline: firstFrame, unit: 'ms', most: firstFrame });
}
