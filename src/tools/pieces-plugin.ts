import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { loadPieces } from '../disk/load-pieces.ts';

const pathOf = (relative: string): string => normalizePath(fileURLToPath(new URL(relative, import.meta.url)));
const MODULE = pathOf('../disk/shipped-pieces.ts');
const FOLDER = pathOf('../../assets/pieces/');

/** What stands in for `disk/shipped-pieces.ts` in a build. */
export function shippedPiecesModule(): string {
  const pieces = JSON.stringify(loadPieces(FOLDER, 'assets/pieces'));
  return `const PIECES = ${pieces};\nexport const shippedPieces = () => PIECES;\n`;
}

/** Builds the pieces in, and fails on a bad one. The dev server reloads when one is saved, added or removed. */
export function piecesPlugin(): Plugin {
  return {
    name: 'molespire-pieces',
    load(id): string | null {
      try {
        return id === MODULE ? shippedPiecesModule() : null;
      } catch (error) {
        this.error({ message: (error as Error).message, stack: '' });
      }
    },
    hotUpdate({ file }): void {
      const module = this.environment.moduleGraph.getModuleById(MODULE);
      if (!module || !file.startsWith(FOLDER)) return;
      this.environment.moduleGraph.invalidateModule(module);
      this.environment.hot.send({ type: 'full-reload' });
    },
  };
}
