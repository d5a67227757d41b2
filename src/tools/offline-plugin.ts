import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import type { Release } from '../offline/release.ts';
import { SHARE_PREVIEW } from './page-plugin.ts';

const SOURCE = fileURLToPath(new URL('../offline/service-worker.ts', import.meta.url));
const WORKER = 'service-worker.js';

type Content = string | Uint8Array;

/** Only those that the page names: a host keeps others, such as `_headers`, to itself, and one miss stores nothing. */
function publicFiles(folder: string, page: string): [string, Content][] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map(normalizePath)
    .filter((path) => page.includes(`"${path}"`) || page.includes(`"./${path}"`))
    .map((path) => [path, readFileSync(join(folder, path))]);
}

function releaseOf(bundle: Rolldown.OutputBundle, publicDir: string): Release {
  const built = Object.entries(bundle)
    .filter(([path]) => path !== WORKER && path !== SHARE_PREVIEW && !path.endsWith('.map'))
    .map(([path, file]): [string, Content] => [path, file.type === 'chunk' ? file.code : file.source]);
  const page = String(Object.fromEntries(built)['index.html']);
  const contents = Object.fromEntries([...publicFiles(publicDir, page), ...built]);
  const integrityOf = (path: string): string =>
    `sha256-${createHash('sha256').update(contents[path]).digest('base64')}`;
  const paths = Object.keys(contents).sort();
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
        const release = releaseOf(bundle, this.environment.config.publicDir);
        worker.code = `const RELEASE = ${JSON.stringify(release)};\n${worker.code}`;
      },
    },
  };
}
