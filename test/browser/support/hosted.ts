import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { startHost } from '../../support/static-host.ts';
import { test as base } from './test.ts';

/** The policy that the manual gives. */
const [, POLICY] = readFileSync('docs/deploying.md', 'utf8').match(/^Content-Security-Policy: (.+)$/m);

/** Builds the site so that each of its scripts adds `version` to `globalThis.versions` as it runs. */
async function buildVersion(root: string, version: string): Promise<string> {
  const outDir = join(root, version);
  const mark = { name: 'mark', renderChunk: (code) => `${code}\n;(globalThis.versions ??= []).push('${version}');` };
  await build({ logLevel: 'error', build: { outDir, reportCompressedSize: false }, plugins: [mark] });
  return outDir;
}

/** A test with a host of its own, which has the first of two versions, and with service workers allowed. */
export const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>> }, { sites: Record<string, string> }>({
  sites: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const root = mkdtempSync(join(tmpdir(), 'molespire-versions-'));
      await use({ first: await buildVersion(root, 'first'), second: await buildVersion(root, 'second') });
      rmSync(root, { recursive: true });
    },
    { scope: 'worker' },
  ],
  async host({ sites }, use) {
    const host = await startHost(sites.first, { 'Content-Security-Policy': POLICY });
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
  serviceWorkers: 'allow',
  viewport: { width: 800, height: 450 },
});
