import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Serves a fresh production build as a strict host would: under a sub-path, with no inline or evaluated script. */
export async function serveSite(port = 0): Promise<Site> {
  const outDir = await mkdtemp(join(tmpdir(), 'molespire-site-'));
  await build({ logLevel: 'error', build: { outDir, emptyOutDir: true } });
  await build({
    configFile: 'vite.config.ts',
    root: 'test/browser/support/posed',
    logLevel: 'error',
    build: { outDir: join(outDir, 'posed') },
  });
  const server = await preview({
    base: '/games/molespire/',
    appType: 'mpa',
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port, strictPort: true, headers: { 'Content-Security-Policy': "script-src 'self'" } },
  });
  const [url] = server.resolvedUrls?.local ?? [];
  return {
    url,
    async close() {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
