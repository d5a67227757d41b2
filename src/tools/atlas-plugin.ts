import { normalizePath, type Plugin } from 'vite';
import { WEAPON_IDS } from '../content/weapons.ts';
import { spriteOf } from './art.ts';
import { encodeWebp, toDataUrl } from './encode-webp.ts';
import { ASSETS_FOLDER, loadArt } from './load-art.ts';
import { packAtlas } from './pack-atlas.ts';

const MODULE = 'virtual:atlas';
const RESOLVED = `\0${MODULE}`;
/** These also come inside the script, so that the title is whole long before the atlas has arrived. */
const ON_THE_TITLE = ['ui/logo', 'ui/dice', ...WEAPON_IDS.map((weapon) => `icon/${weapon}`)];

/** Gives `import atlas from 'virtual:atlas'`, packed from the text in assets/. */
export function atlasPlugin(): Plugin {
  return {
    name: 'molespire-atlas',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    async load(id): Promise<string | null> {
      if (id !== RESOLVED) return null;
      const art = loadArt();
      const { picture, data } = packAtlas(art);
      const url =
        this.environment.mode === 'build'
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: 'atlas.webp', source: await encodeWebp(picture) })}`
          : `'${await toDataUrl(picture)}'`;
      const early: Record<string, string> = {};
      for (const name of ON_THE_TITLE) early[name] = await toDataUrl(spriteOf(art, name).frames[0]);
      return `export default { url: ${url}, ...${JSON.stringify({ ...data, early })} };`;
    },
    hotUpdate({ file }): void {
      const module = this.environment.moduleGraph.getModuleById(RESOLVED);
      if (!module || !file.startsWith(normalizePath(ASSETS_FOLDER)) || !file.endsWith('.txt')) return;
      this.environment.moduleGraph.invalidateModule(module);
      this.environment.hot.send({ type: 'full-reload' });
    },
  };
}
