import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

const PARTS = fileURLToPath(new URL('../game/phaser-parts.js', import.meta.url));
/** The package's `exports` hide its sources. */
const SOURCE = normalizePath(fileURLToPath(new URL('src', import.meta.resolve('phaser/package.json'))));

const FLAGS = {
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'true',
  'typeof WEBGL_DEBUG': 'false',
  'typeof FEATURE_SOUND': 'false',
  global: 'globalThis',
};

/** Phaser's core imports these, for features that the game does without. Each saves 7 to 11 kB of the download. */
const LEFT_OUT = ['filters/', 'renderer/webgl/renderNodes/filters/', 'tilemaps/components/GetTilesWithinShape.js'];

/** The core imports every maths function, another 9 kB, to use this one. `Phaser.Math` is not among the parts. */
const ALL_OF_MATH = `exports.RandomDataGenerator = require('./random-data-generator/RandomDataGenerator');`;

function standIn(id: string): string | null {
  const path = normalizePath(id).replace(`${SOURCE}/`, '');
  if (path === 'math/index.js') return ALL_OF_MATH;
  if (!LEFT_OUT.some((start) => path.startsWith(start))) return null;
  return `module.exports = function () { throw new Error('This build of Phaser lacks ${path}. See LEFT_OUT in src/tools/phaser-plugin.ts'); };`;
}

/** Builds `phaser` from its sources, with only what the game uses. The dev server gets the same Phaser as the site. */
export function phaserPlugin(): Plugin {
  const leaveOut = { name: 'molespire-phaser', load: standIn };
  return {
    ...leaveOut,
    config: () => ({
      resolve: { alias: { phaser: PARTS, 'phaser-source': SOURCE } },
      define: FLAGS,
      // A file of its own can be fetched first, and stays in players' caches when the game changes.
      build: { rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'phaser', test: 'phaser-parts' }] } } } },
      optimizeDeps: { include: ['phaser'], rolldownOptions: { plugins: [leaveOut], transform: { define: FLAGS } } },
    }),
  };
}
