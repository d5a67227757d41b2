import type { Rig } from './rig.ts';

async function openCranked(rig: Rig, path: string, ready: string) {
  const { page, cdp } = await rig.newTab();
  await page.addInitScript({ path: 'test/bench/site/crank.js' });
  // CPU time of the page's thread, which other programs and software rendering leave alone.
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.goto(path);
  const crank = (frames: number) => page.evaluate(`crank(${frames})`);
  while (!(await page.evaluate(`Boolean(${ready})`))) await crank(1);

  async function metrics(): Promise<Record<string, number>> {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }

  /** Milliseconds of script a frame. */
  async function time(frames: number) {
    const before = await metrics();
    await crank(frames);
    return (1000 * ((await metrics()).ScriptDuration - before.ScriptDuration)) / frames;
  }

  return { page, cdp, crank, metrics, time };
}

export type Cranked = Awaited<ReturnType<typeof openCranked>>;

export const openBare = (rig: Rig) => openCranked(rig, 'bare/bare.html', 'globalThis.scene');

/** The real page with a run begun by the keyboard, so that sound, the HUD and saving are all at work. */
export async function openGame(rig: Rig) {
  const game = await openCranked(rig, 'exposed/?seed=bench', "globalThis.game?.scene.isActive('Title')");
  await game.page.keyboard.press('Enter');
  await game.crank(5);
  return game;
}
