import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { copyCheckout } from '../support/checkout.ts';
import { ROOT } from '../support/installed.ts';

const checkout = copyCheckout(mkdtempSync(join(tmpdir(), 'molespire-checkout-')));
afterAll(() => rmSync(checkout, { recursive: true }));

function build(tuning: object, overlay: string) {
  writeFileSync(join(checkout, 'assets/tuning.json'), JSON.stringify(tuning));
  const env = { ...process.env, NODE_ENV: 'production', MOLESPIRE_OVERLAY: overlay };
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  return spawnSync(process.execPath, [vite, 'build'], { cwd: checkout, env, encoding: 'utf8' });
}

/** The text of each built script and style sheet, by name. */
function built() {
  const folder = join(checkout, 'dist/assets');
  const names = readdirSync(folder).filter((name) => /\.(js|css)$/.test(name));
  return names.map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }));
}

test('a bad assets/tuning.json fails the build, by key', () => {
  const { status, stderr } = build({ version: 1, biomes: { forge: { loops: 7 } } }, 'on');
  expect(status).not.toBe(0);
  expect(stderr).toContain('assets/tuning.json: biomes.forge.loops must be a number from 0 to 1, not 7');
});

test('a good one is built in, and MOLESPIRE_OVERLAY=off leaves out the overlay and its worker', () => {
  const { status, stderr } = build({ version: 1, params: { dugShare: 0.31415 } }, 'off');
  expect(status, stderr).toBe(0);
  expect(built().some(({ text }) => /dugShare:0?\.31415/.test(text))).toBe(true);
  const traces = built().filter(({ name, text }) => name.includes('sample') || /Play from here|#overlay/.test(text));
  expect(traces.map(({ name }) => name)).toEqual([]);
});

test('public/ is copied as it is, and what the page names of it is kept for offline play', () => {
  writeFileSync(join(checkout, 'public/_headers'), '/*\n  X-Frame-Options: DENY\n');
  const { status, stderr } = build({}, 'off');
  expect(status, stderr).toBe(0);
  const read = (path: string) => readFileSync(join(checkout, path), 'utf8');
  for (const name of ['manifest.webmanifest', '_headers']) expect(read(`dist/${name}`)).toBe(read(`public/${name}`));
  expect(read('dist/service-worker.js')).toContain('"manifest.webmanifest":"sha256-');
  expect(read('dist/service-worker.js')).not.toContain('_headers');
});

test('a misspelt overlay setting fails the build', () => {
  expect(build({}, 'of').stderr).toContain('MOLESPIRE_OVERLAY must be one of on, off, not "of"');
});

test.each(['virtual:atlas', 'virtual:frames.css'])('the dev server makes %s again when art is saved', async (name) => {
  const options = { server: { middlewareMode: true, ws: false }, optimizeDeps: { noDiscovery: true } } as const;
  const server = await createServer({
    ...options,
    root: checkout,
    cacheDir: join(checkout, 'cache'),
    logLevel: 'error',
  });
  onTestFinished(() => server.close());
  const served = async () => (await server.environments.client.transformRequest(name)).code;
  const before = await served();
  const file = join(checkout, 'assets/art/frames.txt');
  appendFileSync(file, `\n@ frame/${name.replace(/\W/g, '-')}\nk\n`);
  server.watcher.emit('change', file);
  await expect.poll(async () => (await served()) !== before, { timeout: 30_000 }).toBe(true);
});

const PIECE = 'name: snug den\n\n#++##\n#.e.#\n#####\n';

function dropPiece(text: string) {
  const file = join(checkout, 'assets/pieces/den.txt');
  writeFileSync(file, text);
  onTestFinished(() => rmSync(file, { force: true }));
  return file;
}

test('a piece in assets/pieces is in the built game', () => {
  dropPiece(PIECE);
  const { status, stderr } = build({}, 'off');
  expect(status, stderr).toBe(0);
  expect(built().filter(({ text }) => text.includes('snug den'))).toHaveLength(1);
  expect(built().filter(({ text }) => text.includes('node:fs'))).toEqual([]);
});

test('a bad piece fails the build in the words of molespire check', () => {
  dropPiece(PIECE.replace('.e.', '.e#.'));
  const args = ['--import', 'tsx', 'src/cli/main.ts', 'check', 'assets/pieces/den.txt'];
  const checked = spawnSync(process.execPath, args, { cwd: checkout, encoding: 'utf8' });
  const words = 'assets/pieces/den.txt: piece has a row of 6 tiles at line 4, where the others have 5';
  expect(checked.stderr).toBe(`error: ${words}\n`);
  const { status, stderr } = build({}, 'on');
  expect(status).not.toBe(0);
  expect(stderr).toContain(words);
});

test('the dev server takes up a piece that is added, and drops one that is removed', async () => {
  const options = { server: { middlewareMode: true, ws: false }, optimizeDeps: { noDiscovery: true } } as const;
  const server = await createServer({
    ...options,
    root: checkout,
    cacheDir: join(checkout, 'cache'),
    logLevel: 'error',
  });
  onTestFinished(() => server.close());
  const served = async () => (await server.environments.client.transformRequest('/src/disk/shipped-pieces.ts')).code;
  expect(await served()).toContain('pillared shrine');
  const file = dropPiece(PIECE);
  server.watcher.emit('add', file);
  await expect.poll(served, { timeout: 30_000 }).toContain('snug den');
  rmSync(file);
  server.watcher.emit('unlink', file);
  await expect.poll(served, { timeout: 30_000 }).not.toContain('snug den');
});
