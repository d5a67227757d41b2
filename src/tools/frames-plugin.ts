import type { Plugin } from 'vite';
import { encodePng } from './encode-png.ts';
import { loadArt } from './load-art.ts';

const MODULE = 'virtual:frames.css';
const RESOLVED = `\0${MODULE}`;

/** Gives each `frame/NAME` sprite to CSS as `--frame-NAME`, because `border-image` cannot cut from an atlas. */
export function framesPlugin(): Plugin {
  return {
    name: 'molespire-frames',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load(id): string | null {
      if (id !== RESOLVED) return null;
      const sprites = [...loadArt().sprites.values()].filter(({ name }) => name.startsWith('frame/'));
      const variables = sprites.map(({ name, frames }) => {
        const png = encodePng(frames[0]).toString('base64');
        return `--${name.replace('/', '-')}: url("data:image/png;base64,${png}");`;
      });
      return `:root { ${variables.join(' ')} }`;
    },
  };
}
