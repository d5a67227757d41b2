// Keeps the site for offline play.
//
// The page comes from the host whenever the host answers, so a visit is never stale. Everything that it loads is named
// by a hash of its content, so one version never gets another's file. Nothing here reloads a page, and a new worker
// drops the old files only once every tab that might want them has closed.

import type { Release } from './release.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by offline-plugin.ts. */
declare const RELEASE: Release;

const { files, named } = RELEASE;
const { scope } = self.registration;
/** One origin may hold several copies of the game. */
const CACHE = `molespire:${scope}`;
const PAGE = 'index.html';
const PATIENCE_MS = 3000;

const pathOf = (url: string): string => url.slice(scope.length).replace(/[?#].*/, '') || PAGE;
const isHashed = (path: string): boolean => path.startsWith('assets/');
const stored = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: CACHE, ignoreVary: true });

/** Stores all of this version or none. The page goes in last, and so never names a file that is missing. */
async function store(): Promise<void> {
  const page = await fetch(PAGE, { cache: 'no-cache' });
  const html = await page.text();
  // Hosts such as itch.io add to the page, so its hash would not do.
  if (!named.every((path) => html.includes(path))) throw new Error('The host has the page of another version');
  const requests = Object.entries(files)
    .filter(([path]) => path !== PAGE)
    .map(([path, integrity]) => new Request(path, isHashed(path) ? { integrity } : { cache: 'no-cache' }));
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  // A copy, since a response that came by a redirect may not answer a navigation.
  await cache.put(PAGE, new Response(html, { headers: page.headers }));
}

async function dropOldFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  const old = (await cache.keys()).filter(({ url }) => !(pathOf(url) in files));
  // They may belong to a yet newer version, which will tidy up in its turn.
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(old.map((request) => cache.delete(request)));
}

async function fromCacheFirst(request: Request): Promise<Response> {
  return (await stored(pathOf(request.url))) ?? fetch(request);
}

async function fromHostFirst(request: Request): Promise<Response> {
  const answer = await fetch(request, { cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => null,
  );
  return answer && answer.status < 500 ? answer : fromCacheFirst(request);
}

self.addEventListener('install', (event) => event.waitUntil(store()));

self.addEventListener('activate', (event) => event.waitUntil(Promise.all([dropOldFiles(), self.clients.claim()])));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = pathOf(request.url);
  if (isHashed(path)) event.respondWith(fromCacheFirst(request));
  else if (Object.hasOwn(files, path)) event.respondWith(fromHostFirst(request));
  // Another site on the same origin may have emptied the caches.
  if (path === PAGE) event.waitUntil(stored(PAGE).then((page) => (page ? undefined : store())));
});
