import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';
import type { Release } from '../offline/release.ts';
import { SHARE_PREVIEW } from './page-plugin.ts';

const SOURCE = fileURLToPath(new URL('../offline/service-worker.ts', import.meta.url));
const WORKER = 'service-worker.js';

function releaseOf(bundle: Rolldown.OutputBundle): Release {
  const contentOf = (path: string): string | Uint8Array => {
    const file = bundle[path];
    return file.type === 'chunk' ? file.code : file.source;
  };
  const integrityOf = (path: string): string =>
    `sha256-${createHash('sha256').update(contentOf(path)).digest('base64')}`;
  const paths = Object.keys(bundle)
    .filter((path) => path !== WORKER && path !== SHARE_PREVIEW && !path.endsWith('.map'))
    .sort();
  const page = String(contentOf('index.html'));
  return {
    files: Object.fromEntries(paths.map((path) => [path, integrityOf(path)])),
    named: paths.filter((path) => page.includes(path)),
  };
}

/** Builds the service worker, and tells it every file of the site: lazy chunks and workers too. */
export function offlinePlugin(): Plugin {
  return {
    name: 'molespire-offline',
    apply: 'build',
    buildStart(): void {
      this.emitFile({ type: 'chunk', id: SOURCE, fileName: WORKER });
    },
    generateBundle: {
      order: 'post',
      handler(_options, bundle): void {
        const worker = bundle[WORKER] as Rolldown.OutputChunk;
        worker.code = `const RELEASE = ${JSON.stringify(releaseOf(bundle))};\n${worker.code}`;
      },
    },
  };
}
