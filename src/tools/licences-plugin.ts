import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const HEADING = 'Molespire includes the following work by others, under these licences.';
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const RULE = '='.repeat(80);

/** A package's licence file, or else the comment that opens the file bundled from it. */
function licenceOf(folder: string, bundled: string): string {
  const name = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (name) return readFileSync(join(folder, name), 'utf8');
  const [opening] = readFileSync(bundled, 'utf8').match(/^(\/\/.*\n|\s*\n)*/) ?? [''];
  if (!opening.includes('Copyright')) throw new Error(`No licence was found for ${bundled}`);
  return opening.replace(/^\/\/ ?/gm, '');
}

function noticeOf(folder: string, bundled: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return `${RULE}\n${name} ${version} (${license})\n${RULE}\n\n${licenceOf(folder, bundled).trim()}`;
}

/** Writes licences.txt. Vite's own `build.license` would miss the font, and the text of seedrandom's licence. */
export function licencesPlugin(): Plugin {
  return {
    name: 'molespire-licences',
    generateBundle(_options, bundle): void {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      );
      const packages = new Map<string, string>();
      for (const source of sources.filter((id) => !id.startsWith('\0'))) {
        const [folder] = source.match(PACKAGE_FOLDER) ?? [];
        if (folder) packages.set(resolve(this.environment.config.root, folder), source);
      }
      const notices = [...packages].map(([folder, bundled]) => noticeOf(folder, bundled)).sort();
      // The byte-order mark tells a browser the encoding where the host does not.
      this.emitFile({
        type: 'asset',
        fileName: 'licences.txt',
        source: `\ufeff${[HEADING, ...notices].join('\n\n')}\n`,
      });
    },
  };
}
