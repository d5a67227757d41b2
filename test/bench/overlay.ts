import { execFileSync } from 'node:child_process';
import { placeOf } from '../../src/tools/screenshots/draw-hand.ts';
import { overlayOf } from '../browser/support/overlay.ts';
import { type Cranked, openGame } from './site/cranked.ts';
import { heading, median, row } from './site/report.ts';
import { openRig } from './site/rig.ts';

const NUDGES = 40;
const SAMPLES = 7;
const SEARCHES = 3;

/** The script from one key press on a slider to the end of the frame that shows the new room, and of a frame alone. */
async function timeSlider({ page, crank, metrics, time }: Cranked, name: string) {
  const slider = overlayOf(page).control('straightness');
  await slider.fill('0.2');
  const times = { nudged: [], still: [] };
  const tunings = new Set();
  for (let nudge = 0; nudge < NUDGES; nudge++) {
    await crank(2);
    times.still.push(await time(1));
    const before = await metrics();
    await page.keyboard.press('ArrowRight');
    await crank(1);
    times.nudged.push(1000 * ((await metrics()).ScriptDuration - before.ScriptDuration));
    tunings.add(await page.evaluate('JSON.stringify(session.tuning)'));
  }
  if (tunings.size < NUDGES) throw new Error('The slider did not reach the game');
  const target = { unit: 'ms', digits: 1, most: 16 };
  row(`${name}, median`, { ours: median(times.nudged), baseline: median(times.still), ...target });
  row(`${name}, slowest`, { ours: Math.max(...times.nudged), baseline: Math.max(...times.still), ...target });
}

/** The script from one move of a held pen to the end of the frame that shows the completed room. */
async function timeStroke({ page, crank, metrics, time }: Cranked, name: string, brush: string) {
  await overlayOf(page).press(`${brush} brush`);
  const times = { moved: [], still: [] };
  const rooms = new Set();
  for (let move = 0; move <= NUDGES; move++) {
    const { x, y } = await placeOf(page, move < 30 ? [5 + move, 8] : [34, move - 21]);
    await crank(2);
    times.still.push(await time(1));
    const before = await metrics();
    await page.mouse.move(x, y);
    if (move === 0) await page.mouse.down();
    await crank(1);
    times.moved.push(1000 * ((await metrics()).ScriptDuration - before.ScriptDuration));
    rooms.add(await page.evaluate('molespire.state().rows.join() + molespire.state().ground.join()'));
  }
  await page.mouse.up();
  if (rooms.size < NUDGES / 2) throw new Error('The stroke did not reach the game');
  const target = { unit: 'ms', digits: 1, most: 16 };
  row(`${name}, median`, { ours: median(times.moved), baseline: median(times.still), ...target });
  row(`${name}, slowest`, { ours: Math.max(...times.moved), baseline: Math.max(...times.still), ...target });
}

/** Runs in the page: the time on the clock from pressing Find parameters to its verdict. */
function timeFit() {
  const overlay = document.querySelector('#overlay');
  const began = performance.now();
  [...overlay.querySelectorAll('button')].find(({ textContent }) => textContent === 'Find parameters').click();
  const status = overlay.querySelector('[role=status]');
  return new Promise<number>((resolve) => {
    new MutationObserver(() => {
      if (status.textContent.startsWith('Searched')) resolve(performance.now() - began);
    }).observe(status, { childList: true });
  });
}

/** Runs in the page: the time on the clock from opening the Sample view, or a new seed in it, to its charts. */
function timeSample(seed: string | null) {
  const overlay = document.querySelector('#overlay');
  const began = performance.now();
  if (seed === null)
    [...overlay.querySelectorAll('button')].find(({ textContent }) => textContent === 'Sample').click();
  else Object.assign(overlay.querySelector('[aria-label=Seed]'), { value: seed }).dispatchEvent(new Event('change'));
  const status = overlay.querySelector('[role=status]');
  return new Promise<number>((resolve) => {
    new MutationObserver(() => {
      if (status.textContent.startsWith('1000 rooms')) resolve(performance.now() - began);
    }).observe(status, { childList: true });
  });
}

function timeStats(seed: string) {
  const began = performance.now();
  execFileSync(process.execPath, ['lib/cli/main.js', 'stats', '--seed', seed, '--count', '1000', '--doors', 'NWES']);
  return performance.now() - began;
}

export async function benchOverlay() {
  const rig = await openRig();
  try {
    const game = await openGame(rig);
    const { page } = game;
    const overlay = overlayOf(page);
    await page.keyboard.press('Backquote');

    heading("The overlay: script from a slider's change to the redrawn room", 'still frame');
    await overlay.control('Room').selectOption('');
    await timeSlider(game, 'a 41x25 room');
    await overlay.enter('Floor', '13');
    await overlay.control('Room').selectOption('0');
    await overlay.control('Room').selectOption('1');
    await timeSlider(game, 'all of floor 13');

    await overlay.control('Preset').selectOption('as shipped');
    await overlay.enter('Floor', '1');
    const times = { overlay: [], stats: [] };
    for (let turn = 0; turn <= SAMPLES; turn++) {
      times.overlay.push(await page.evaluate(timeSample, turn === 0 ? null : `sample${turn}`));
      times.stats.push(timeStats(`sample${turn}`));
    }
    heading('The overlay: 1,000 rooms sampled and charted, by the clock', 'stats command');
    const target = { unit: 'ms', most: 500 };
    row('first, with a new worker', { ours: times.overlay[0], baseline: times.stats[0], ...target });
    row('later, median', { ours: median(times.overlay.slice(1)), baseline: median(times.stats.slice(1)), ...target });

    await overlay.control('Room').selectOption('');
    await overlay.press('Fit');
    const searches = [];
    for (let turn = 0; turn < SEARCHES; turn++) {
      await overlay.enter('Seed', `fit${turn}`);
      searches.push(await page.evaluate(timeFit));
    }
    heading('The overlay: Fit for 4 to 6 loops and winding over 1.6, by the clock', '1,000 sampled');
    const search = { baseline: median(times.overlay.slice(1)), unit: 'ms', most: 5000 };
    row('median', { ours: median(searches), ...search });
    row('slowest', { ours: Math.max(...searches), ...search });

    heading('The overlay: script from a stroke in Draw to the redrawn 41x25 room', 'still frame');
    await overlay.press('Draw');
    await timeStroke(game, 'floor', 'Floor');
    await overlay.press('Keep all');
    await timeStroke(game, 'ice, all kept', 'Ice');
  } finally {
    await rig.close();
  }
}
