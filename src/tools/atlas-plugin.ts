import type { Plugin } from 'vite';
import { spriteOf } from '../art/art.ts';
import { packAtlas } from '../art/pack-atlas.ts';
import { WEAPON_IDS } from '../content/weapons.ts';
import { artModule } from './art-module.ts';
import { encodeWebp, toWebpUrl } from './encode-webp.ts';

/** These also come inside the script, so that the title is whole long before the atlas has arrived. */
const ON_THE_TITLE = ['ui/logo', 'ui/dice', ...WEAPON_IDS.map((weapon) => `icon/${weapon}`)];

/** Gives `import atlas from 'virtual:atlas'`, packed from the text in assets/. */
export function atlasPlugin(): Plugin {
  return artModule('atlas', async (art, context) => {
    const { picture, data } = packAtlas(art);
    const emit = (source: Buffer): string => context.emitFile({ type: 'asset', name: 'atlas.webp', source });
    const url =
      context.environment.mode === 'build'
        ? `import.meta.ROLLUP_FILE_URL_${emit(await encodeWebp(picture))}`
        : `'${await toWebpUrl(picture)}'`;
    const early: Record<string, string> = {};
    for (const name of ON_THE_TITLE) early[name] = await toWebpUrl(spriteOf(art, name).frames[0]);
    return `export default { url: ${url}, ...${JSON.stringify({ ...data, early })} };`;
  });
}
