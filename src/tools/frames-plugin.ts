import type { Plugin } from 'vite';
import { toPngUrl } from '../disk/encode-png.ts';
import { artModule } from './art-module.ts';

/** Gives each `frame/NAME` sprite to CSS as `--frame-NAME`, because `border-image` cannot cut from an atlas. */
export function framesPlugin(): Plugin {
  return artModule('frames.css', ({ sprites }) => {
    const variables = [...sprites.values()]
      .filter(({ name }) => name.startsWith('frame/'))
      .map(({ name, frames }) => `--${name.replace('/', '-')}: url("${toPngUrl(frames[0])}");`);
    return `:root { ${variables.join(' ')} }`;
  });
}
