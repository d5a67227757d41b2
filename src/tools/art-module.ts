import { normalizePath, type Plugin, type Rolldown } from 'vite';
import type { Art } from '../art/art.ts';
import { ASSETS_FOLDER, loadArt } from '../disk/load-art.ts';

type Write = (art: Art, context: Rolldown.PluginContext) => string | Promise<string>;

/** Gives the module `virtual:NAME`, written from the art. The dev server writes it again whenever the art is saved. */
export function artModule(name: string, write: Write): Plugin {
  const resolved = `\0virtual:${name}`;
  return {
    name: `molespire-${name}`,
    resolveId: (id) => (id === `virtual:${name}` ? resolved : null),
    load(id): ReturnType<Write> | null {
      return id === resolved ? write(loadArt(), this) : null;
    },
    hotUpdate({ file }): void {
      const module = this.environment.moduleGraph.getModuleById(resolved);
      if (!module || !file.startsWith(normalizePath(ASSETS_FOLDER)) || !file.endsWith('.txt')) return;
      this.environment.moduleGraph.invalidateModule(module);
      this.environment.hot.send({ type: 'full-reload' });
    },
  };
}
