import { Session } from '../../src/game/session.ts';
import { generateFloor } from '../../src/generator/floor.ts';
import { Workbench } from '../../src/overlay/workbench.ts';

/** A workbench opened on a real run, in a browser that holds `draft` and a game built with `shipped`. */
export function openBench(draft = undefined, shipped = {}) {
  const game = new Session(shipped);
  game.start('ember');
  game.enterFloor(generateFloor({ seed: 'ember', ...shipped }));
  const stored = { draft, isFull: false };
  const messages = [];
  const keepDraft = (value) => !stored.isFull && Boolean(Object.assign(stored, { draft: structuredClone(value) }));
  const bench = new Workbench({ game, readDraft: () => stored.draft, keepDraft, newSeed: () => 'new', download() {} });
  bench.said.listen((message) => message && messages.push(message.text));
  bench.resume(null);
  return { game, bench, stored, messages };
}
