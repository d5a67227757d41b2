import { type Cranked, openBare, openGame } from './cranked.ts';
import { CLIMB, takeDoor } from './entering.ts';
import { heading, row } from './report.ts';
import type { Rig } from './rig.ts';

const RUNS = 50;
const FLOORS_A_RUN = 4;
const WARM_UP_RUNS = 5;

const COUNT_IN_PAGE = `{
  const scenes = game.scene.scenes.flatMap(({ events, cameras }) => [events, ...cameras.cameras]);
  const emitters = [game.events, game.scale, game.textures, game.anims, game.renderer, ...scenes];
  const signals = Object.values(globalThis.session ?? {}).map((value) => value?.listeners?.size ?? 0);
  const heard = emitters.flatMap((emitter) => emitter.eventNames().map((name) => emitter.listenerCount(name)));
  ({
    textures: game.textures.getTextureKeys().length + game.renderer.glTextureWrappers.length,
    listeners: [...signals, ...heard].reduce((sum, count) => sum + count),
  });
}`;

async function census({ page, cdp, metrics }: Cranked) {
  for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
  const { JSHeapUsedSize, JSEventListeners, Nodes } = await metrics();
  const { backingStorageSize } = await cdp.send('Runtime.getHeapUsage');
  const { textures, listeners } = await page.evaluate(COUNT_IN_PAGE);
  const heap = (JSHeapUsedSize + backingStorageSize) / 1e6;
  return { heap, textures, listeners: listeners + JSEventListeners, nodes: Nodes };
}

async function growth(tab: Cranked, play: (tab: Cranked, run: number) => Promise<void>) {
  for (let run = 0; run < WARM_UP_RUNS; run++) await play(tab, run);
  const before = await census(tab);
  for (let run = 0; run < RUNS; run++) await play(tab, WARM_UP_RUNS + run);
  const after = await census(tab);
  await tab.page.close();
  return (key: string) => after[key] - before[key];
}

/** Climbs a floor of each biome, with a door on each, then dies and starts again from the title. */
async function playRun({ page }: Cranked, run: number) {
  await page.evaluate(`(async () => {
    for (let floor = 0; floor < ${FLOORS_A_RUN}; floor++) {
      ${CLIMB}.depth = 3 * floor + 1 + ${run % 3};
      await crank(1);
      ${takeDoor(run)};
      await crank(2);
    }
    Object.assign(session.run, { phase: 'dead', killedBy: 'Rat' });
    session.changed.emit();
    await crank(1);
    session.quit();
    await crank(2);
    document.querySelector('#tower-seed').value = 'leak-${run}';
    document.querySelector('#tower-seed').form.requestSubmit();
    await crank(3);
    if (molespire.state().seed !== 'leak-${run}') throw new Error('No new run began');
  })()`);
}

async function restartAsOften({ page }: Cranked) {
  for (let restart = 0; restart <= FLOORS_A_RUN; restart++) await page.evaluate('scene.scene.restart(); crank(1)');
}

export async function benchLeaks(rig: Rig) {
  const [game, bare] = [await growth(await openGame(rig), playRun), await growth(await openBare(rig), restartAsOften)];
  const beside = (key: string) => ({ ours: game(key), baseline: bare(key) });
  heading(`Growth over ${RUNS * FLOORS_A_RUN} floors and ${RUNS} new runs in one page`, 'bare restarts');
  row('heap', { ...beside('heap'), unit: 'MB', digits: 2, most: 2 });
  row('textures', { ...beside('textures'), most: 0 });
  row('listeners', { ...beside('listeners'), most: 0 });
  row('DOM nodes', beside('nodes'));
}
