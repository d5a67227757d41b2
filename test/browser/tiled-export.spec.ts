import { join } from 'node:path';
import { generateFloor, roomToJson } from '../../src/index.ts';
import { installPackage, ROOT } from '../support/installed.ts';
import { expect, test } from './support/test.ts';

/** Runs in the page: loads the export as anyone's Phaser game would, and reports what Phaser made of it. */
function loadInPhaser() {
  return new Promise((resolve) => {
    function preload() {
      this.load.tilemapTiledJSON('map', 'floor.tmj');
      this.load.image('tiles', 'floor-tileset.png');
    }
    function create() {
      const map = this.make.tilemap({ key: 'map' });
      const tileset = map.addTilesetImage('grotto', 'tiles');
      const layers = Object.fromEntries(map.getTileLayerNames().map((name) => [name, map.createLayer(name, tileset)]));
      layers.walls.setCollisionByExclusion([-1]);
      const solid = map
        .getObjectLayer('rooms')
        .objects.map(({ x, y, width, height }) =>
          layers.walls.getTilesWithinWorldXY(x, y, width, height).map((tile) => tile.collides),
        );
      const tiles = Object.values(layers).flatMap((layer) => layer.filterTiles((tile) => tile.index > 0));
      const strays = tiles.filter(({ index }) => !tileset.getTileTextureCoordinates(index)).length;
      resolve({ solid, strays, enemies: map.createFromObjects('enemies', { type: 'enemy' }).map(({ name }) => name) });
    }
    new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scene: { preload, create } });
  });
}

test("Phaser's own loader reads an exported floor", async ({ page }) => {
  const { run, remove } = installPackage();
  const warnings: string[] = [];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  try {
    const { cwd } = await run('floor --seed ember --depth 5 --out floor.tmj');
    await page.route('**/other-game/', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
    for (const file of ['floor.tmj', 'floor-tileset.png']) {
      await page.route(`**/other-game/${file}`, (route) => route.fulfill({ path: join(cwd, file) }));
    }
    await page.goto('./other-game/');
    await page.addScriptTag({ path: join(ROOT, 'node_modules/phaser/dist/phaser.min.js') });
    const { solid, strays, enemies } = await page.evaluate(loadInPhaser);

    const { rooms } = generateFloor({ seed: 'ember', depth: 5 });
    expect(enemies).toEqual(rooms.flatMap((room) => room.enemies.map(({ kind }) => kind)));
    expect([strays, warnings]).toEqual([0, []]);
    // Every wall that can be touched collides, and nothing else does.
    const touchable = rooms.map((room) => {
      const { rows } = roomToJson(room);
      const isOpenNear = (x: number, y: number) =>
        rows.slice(Math.max(0, y - 1), y + 2).some((row) => /[^#]/.test(row.slice(Math.max(0, x - 1), x + 2)));
      return rows.flatMap((row, y) => [...row].map((glyph, x) => glyph === '#' && isOpenNear(x, y)));
    });
    expect(solid).toEqual(touchable);
  } finally {
    remove();
  }
});
