/** Runs in the browser, for saving.ts. */
import { botIntent } from '../../src/bot/bot.ts';
import { Session } from '../../src/game/session.ts';
import { RunKeeper } from '../../src/ui/saves/run-keeper.ts';
import { readSaveStore } from '../../src/ui/saves/save-store.ts';
import { midFight } from '../support/saves.ts';

/** About a minute's worth. Many more would time code that the engine has optimised, as it hardly does in play. */
const SAVES = 31;

function timed(job: () => unknown) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1];

export async function timeSaves(options) {
  const { run, tuning } = midFight('bench', options);
  const session = new Session(tuning);
  const keeper = new RunKeeper(session);
  session.controller = botIntent;
  session.play(run);
  const [ours, plain, opening] = [[], [], []];
  for (let n = 0; n < SAVES; n++) {
    session.advance(50);
    await new Promise((resolve) => setTimeout(resolve, 20));
    ours.push(timed(() => keeper.save()));
    await new Promise((resolve) => setTimeout(resolve, 20));
    plain.push(timed(() => localStorage.setItem('plain', JSON.stringify(run))));
  }
  for (let n = 0; n < 5; n++) opening.push(timed(readSaveStore));
  const [{ name, run: kept }] = readSaveStore().runs;
  if (kept.tick !== run.tick) throw new Error('The run was not saved');
  const size = localStorage.getItem(`molespire:${name}`).length;
  return { rooms: run.rooms.length, size, ours: median(ours), plain: median(plain), opening: median(opening) };
}
