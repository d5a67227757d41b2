import { BIOME_NAMES } from '../../src/content/biomes.ts';
import { EFFECTS } from '../../src/game/audio/effects.ts';
import { SCORES } from '../../src/game/audio/scores.ts';
import { expect, expectScreen, test } from './support/test.ts';

test.use({ viewport: { width: 400, height: 300 } });

test('rendered offline, nothing is silent or clips, warnings carry, and no two biomes are alike', async ({ page }) => {
  await page.goto('./posed/');
  const listen = (seconds: number, sound: object) =>
    page.evaluate(([seconds, sound]) => window.listen(seconds, sound), [seconds, sound]);

  const music = {};
  for (const score of Object.keys(SCORES)) {
    music[score] = await listen(5, { score, fighting: true });
    expect.soft(music[score].loudest, score).toBeGreaterThan(-30);
  }
  const loudestMusic = Math.max(...Object.values(music).map(({ loudest }) => loudest));
  for (const name of Object.keys(EFFECTS)) {
    const least = /Windup|Warn|hurt/.test(name) ? loudestMusic : -45;
    expect.soft((await listen(0.6, { effects: [name] })).loudest, name).toBeGreaterThan(least);
  }
  const everything = await listen(2, { effects: Object.keys(EFFECTS), score: 'boss' });
  expect(everything.peak).toBeLessThan(-1);

  for (const [index, one] of BIOME_NAMES.entries()) {
    for (const other of BIOME_NAMES.slice(0, index)) {
      const likeness = music[one].pitches.reduce((sum, strength, at) => sum + strength * music[other].pitches[at], 0);
      expect.soft(likeness, `${one} and ${other}`).toBeLessThan(0.5);
    }
  }
});

test('sound starts on the first gesture without a warning, rests in a hidden tab, and obeys its settings', async ({
  page,
}) => {
  const warnings: string[] = [];
  page.on('console', (message) => /audio/i.test(message.text()) && warnings.push(message.text()));
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.sound = this;
        // All that the game sends to the speakers goes into this instead.
        const ear = new AnalyserNode(this, { fftSize: 32768 });
        ear.connect(this.destination);
        Object.defineProperty(this, 'destination', { value: ear });
        console.info(`context made, gesture: ${navigator.userActivation.isActive}`);
      }
    };
  });
  const made = page.waitForEvent('console', (message) => message.text().startsWith('context made'));
  const loaded = page.waitForResponse(/sound/);
  await page.goto('./');
  await page.keyboard.press('ArrowDown');
  expect((await made).text()).toBe('context made, gesture: true');
  await loaded;
  const state = () => page.evaluate(() => window.sound.state);
  await expect.poll(state).toBe('running');
  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    await expect.poll(state).toBe(hidden ? 'suspended' : 'running');
  }

  const isHeard = () =>
    page.evaluate(() => {
      const samples = new Float32Array(32768);
      window.sound.destination.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > 0.005);
    });
  const expectHeard = (heard: boolean) => expect.poll(isHeard, { intervals: [100] }).toBe(heard);
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('slider', { name: 'Music' }).fill('0');
  await page.getByRole('button', { name: 'Back' }).click();
  await page.getByRole('button', { name: 'New run' }).click();
  await expectScreen(page, 'playing');
  await expectHeard(false);
  await page.keyboard.down('KeyJ');
  await expectHeard(true);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).press('Enter');
  await expectHeard(false);
  await page.getByRole('slider', { name: 'Music' }).fill('100');
  await expectHeard(true);
  await page.getByRole('switch', { name: 'Mute' }).press('Enter');
  await expectHeard(false);
  expect(warnings).toEqual([]);
});
