import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { loadTuning } from '../disk/load-tuning.ts';
import { checkTuning } from '../generator/params/tuning.ts';

const MODULE = 'virtual:tuning';
const RESOLVED = `\0${MODULE}`;
const FILE = 'assets/tuning.json';

/** Gives `import tuning from 'virtual:tuning'`. A file that some biome cannot use fails the build. */
export function tuningPlugin(): Plugin {
  return {
    name: 'molespire-tuning',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    async load(id): Promise<string | null> {
      if (id !== RESOLVED) return null;
      const path = resolve(this.environment.config.root, FILE);
      this.addWatchFile(path);
      try {
        return `export default ${JSON.stringify(checkTuning(await loadTuning(path)))};`;
      } catch (error) {
        this.error({ message: `${FILE}: ${(error as Error).message}`, stack: '' });
      }
    },
  };
}
