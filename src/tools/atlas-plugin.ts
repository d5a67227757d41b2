import { normalizePath, type Plugin } from 'vite';
import { encodeIndexedPng } from './encode-indexed-png.ts';
import { ASSETS_FOLDER, loadArt } from './load-art.ts';
import { packAtlas } from './pack-atlas.ts';

const MODULE = 'virtual:atlas';
const RESOLVED = `\0${MODULE}`;

/** Gives `import atlas from 'virtual:atlas'`, packed from the text in assets/. */
export function atlasPlugin(): Plugin {
  return {
    name: 'molespire-atlas',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load(id): string | null {
      if (id !== RESOLVED) return null;
      const { picture, data } = packAtlas(loadArt());
      const source = encodeIndexedPng(picture);
      const url =
        this.environment.mode === 'build'
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: 'atlas.png', source })}`
          : `'data:image/png;base64,${source.toString('base64')}'`;
      return `export default { url: ${url}, ...${JSON.stringify(data)} };`;
    },
    hotUpdate({ file }): void {
      const module = this.environment.moduleGraph.getModuleById(RESOLVED);
      if (!module || !file.startsWith(normalizePath(ASSETS_FOLDER)) || !file.endsWith('.txt')) return;
      this.environment.moduleGraph.invalidateModule(module);
      this.environment.hot.send({ type: 'full-reload' });
    },
  };
}
