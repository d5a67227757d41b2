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

/** Phaser's core imports these, but calls them only for features that the game does without. */
const LEFT_OUT = [
  /^filters\/\w+\.js$/,
  /^renderer\/webgl\/renderNodes\/filters\//,
  /^renderer\/webgl\/renderNodes\/.*(GPULayer|Mesh|PointLight|Strip)\w*\.js$/,
  /^textures\/parsers\/(Atlas|JSON|KTX|PCT|PVR|SpriteSheet|Unity)\w*\.js$/,
  /^tilemaps\/components\/(GetTilesWithinShape|RenderDebug|WeightedRandomize)\.js$/,
  /^tilemaps\/(TilemapGPULayer|parsers\/Parse)\.js$/,
];

/** The core imports every maths function, to use this one. */
const ALL_OF_MATH = `exports.RandomDataGenerator = require('./random-data-generator/RandomDataGenerator');`;

function standIn(id: string): string | null {
  const path = normalizePath(id).replace(`${SOURCE}/`, '');
  if (path === 'math/index.js') return ALL_OF_MATH;
  if (!LEFT_OUT.some((pattern) => pattern.test(path))) return null;
  return `module.exports = function () { throw new Error('phaser-plugin.ts leaves out ${path}'); };`;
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
