import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { installPackage, ROOT } from '../support/installed.ts';

const { run, newFolder, remove } = installPackage();
afterAll(remove);

const fixture = (name: string) => join(ROOT, 'test/fixtures/tiled', name);

test.each(['whole', 'zlib', 'gzip'])('the room in %s.tmj comes back unchanged', async (name) => {
  const { stdout } = await run(['room', '--sketch', fixture(`${name}.tmj`), '--format', 'sketch']);
  expect(stdout).toBe(readFileSync(fixture('room.txt'), 'utf8'));
});

test('a folder of pieces may hold maps, and a .tmx is refused unless it is saved as a .tmj too', async () => {
  const folder = newFolder();
  copyFileSync(fixture('room.tmx'), join(folder, 'well.tmx'));
  const command = ['room', '--biome', 'crypt', '--pieces', folder, '--count', '20', '--format', 'json'];
  expect((await run(command)).stderr).toMatch(/well\.tmx: the file is XML.*Save As/);
  copyFileSync(fixture('well.tmj'), join(folder, 'well.tmj'));
  expect((await run(command)).stdout).toContain('"name":"well"');
});
