// These know of play only its keys and `molespire.state()`, so a change to the rules leaves them standing.

import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { build } from 'vite';
import { createRandom, pick } from '../../src/core/random.ts';
import type { Snapshot } from '../../src/game/snapshot.ts';
import { piecesPlugin } from '../../src/tools/pieces-plugin.ts';
import { sampleFloors } from '../support/replay.ts';
import type { Tab } from './browser.ts';

const PLAY_MS = 60_000;
const PATIENCE_MS = 30_000;
const MOVES = ['w', 'a', 's', 'd'];
const DEEDS = ['j', 'j', ' ', 'k'];

const WATCH_FOR_ERRORS = `void (
  globalThis.errors = [],
  addEventListener('error', (event) => errors.push(event.message)),
  addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)))
)`;

async function stateOf(tab: Tab): Promise<Snapshot> {
  const { errors, state } = JSON.parse(String(await tab.read('JSON.stringify({ errors, state: molespire.state() })')));
  assert.deepEqual(errors, [], `The page threw: ${errors.join('; ')}`);
  return state;
}

/** Presses the key that `keyFor` gives, now and then, until it gives none. */
async function pressUntil(tab: Tab, goal: string, keyFor: (state: Snapshot) => string | null): Promise<Snapshot> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; ) {
    const state = await stateOf(tab);
    const key = keyFor(state);
    if (key === null) return state;
    await tab.hold([key], 50);
    // A menu takes no key that comes hard on the last.
    await setTimeout(1500);
  }
  assert.fail(`The game never ${goal}. It shows: ${await tab.read('document.body.innerText')}`);
}

/** Enter takes the first choice of any menu, and on the title that is the link's seed, or else Continue. */
const startPlaying = (tab: Tab) => pressUntil(tab, 'played', ({ screen }) => (screen === 'playing' ? null : 'Enter'));

async function visit(tab: Tab, url: string): Promise<Snapshot> {
  await tab.open(url);
  await tab.read(WATCH_FOR_ERRORS);
  return startPlaying(tab);
}

async function playAMinute(tab: Tab, url: string): Promise<string> {
  let before = await visit(tab, `${url}?seed=ember`);
  assert.equal(before.seed, 'ember');
  const random = createRandom('ember', 'keys');
  const tally = { turns: 0, walks: 0, steps: 0 };
  for (const end = Date.now() + PLAY_MS; Date.now() < end; tally.turns++) {
    await tab.hold([pick(random, MOVES), pick(random, DEEDS)], 400);
    const after = await stateOf(tab);
    tally.steps += Math.max(0, after.tick - before.tick);
    if (after.player.x !== before.player.x || after.player.y !== before.player.y) tally.walks++;
    before = await startPlaying(tab);
  }
  assert(tally.walks > tally.turns / 4, `The hero moved on only ${tally.walks} of ${tally.turns} presses`);
  const renderer = await tab.read(`document.querySelector('#stage canvas').getContext('2d') ? 'Canvas' : 'WebGL'`);
  return `played a minute on ${renderer}: ${tally.steps} steps, and the hero moved on ${tally.walks} of ${tally.turns} presses`;
}

async function continueTheSave(tab: Tab, url: string): Promise<string> {
  const toPause = { playing: 'Escape', paused: null };
  const saved = await pressUntil(tab, 'paused', ({ screen }) => (screen in toPause ? toPause[screen] : 'Enter'));
  const continued = await visit(tab, url);
  for (const key of ['seed', 'depth', 'room']) assert.equal(continued[key], saved[key], `Continue changed the ${key}`);
  assert(continued.tick >= saved.tick, `The run was saved at step ${saved.tick}, but is at ${continued.tick}`);
  return `continued the run that was saved at step ${saved.tick}`;
}

async function compareFloors(tab: Tab): Promise<string> {
  const lib = { entry: 'test/support/replay.ts', name: 'replay', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    plugins: [piecesPlugin()],
    logLevel: 'error',
    build: { lib, write: false },
  });
  const theirs = await tab.read(`(() => { ${output[0].code}\nreturn replay.sampleFloors(); })()`);
  const ours = sampleFloors();
  const differing = ours.filter((floor, index) => floor !== theirs[index]);
  assert.equal(differing.length, 0, `${differing.length} of ${ours.length} floors differ from Node's`);
  return `made the same ${ours.length} floors as Node`;
}

/** In order, in one tab. Each throws, or says what it did. */
export const CHECKS = [playAMinute, continueTheSave, compareFloors];
