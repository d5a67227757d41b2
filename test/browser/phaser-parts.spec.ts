import { build } from 'vite';
import { phaserPlugin } from '../../src/tools/phaser-plugin.ts';
import { expect, test } from './support/test.ts';

test('a part of Phaser that the build lacks throws by name', async ({ page }) => {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [phaserPlugin()],
    build: { write: false, rolldownOptions: { input: 'src/game/phaser-parts.js', preserveEntrySignatures: 'strict' } },
  });
  await page.route('**/parts/**', (route) => {
    const file = output.find(({ fileName }) => route.request().url().endsWith(fileName));
    return route.fulfill(
      file ? { contentType: 'text/javascript', body: file.code } : { contentType: 'text/html', body: '' },
    );
  });
  await page.goto('./parts/');
  await page.evaluate(async (entry) => {
    globalThis.Phaser = (await import(`./${entry}`)).default;
    globalThis.scene = await new Promise((resolve) => {
      const scene = Object.assign(new Phaser.Scene(), { create: () => resolve(scene) });
      new Phaser.Game({ type: Phaser.WEBGL, width: 16, height: 16, input: false, banner: false, scene });
    });
  }, output[0].fileName);
  const missing = {
    'Phaser.Math': /lacks Phaser\.Math\. .*phaser-parts\.js/,
    'Phaser.Scale.CENTER_BOTH': /lacks Phaser\.Scale\.CENTER_BOTH\. .*phaser-parts\.js/,
    'scene.add.text(0, 0, "a")': /add\.text is not a function/,
    'scene.cameras.main.filters.internal.addBlur()': /lacks filters\/Blur\.js\. .*phaser-plugin\.ts/,
  };
  for (const [use, message] of Object.entries(missing)) await expect(page.evaluate(use)).rejects.toThrow(message);
});
