import { expect, test } from 'vitest';
import { RELIC_IDS } from '../../src/content/relics.ts';
import { drawFrom } from '../../src/core/random.ts';
import { IDLE } from '../../src/rules/intent.ts';
import { step } from '../../src/rules/step.ts';
import { placeHero } from '../../src/rules/travel.ts';
import { reopened, savedRun } from '../support/saves.ts';

function visit(run, kind) {
  const index = run.rooms.findIndex((room) => room.kind === kind);
  placeHero(run, index);
  return run.rooms[index].offers.map(({ goods }) => goods.id);
}

test.each(['daily-2027-01-09', 'ember', 'moss'])('the offers of %s do not depend on what was done before', (seed) => {
  const [direct, roundabout] = [savedRun(seed, { depth: 5 }).run, savedRun(seed, { depth: 5 }).run];
  for (let drops = 0; drops < 7; drops++) drawFrom(roundabout.random.loot)();
  const shop = visit(roundabout, 'shop');
  expect(visit(roundabout, 'treasure')).toEqual(visit(direct, 'treasure'));
  expect(visit(direct, 'shop')).toEqual(shop);
});

test('a relic that is taken in one room leaves the shelves of the others', () => {
  const { run } = savedRun('ember', { depth: 5 });
  run.hero.relics = RELIC_IDS.slice(2);
  const shop = visit(run, 'shop');
  const [taken] = visit(run, 'treasure');
  run.phase = 'choosing';
  step(run, { ...IDLE, choose: 0 });
  expect(shop).toContain(taken);
  expect(visit(run, 'shop')).toEqual(shop.filter((id) => id !== taken));
});

test('a save that is choosing among no offers opens in play', () => {
  const saved = savedRun('ember');
  saved.run.phase = 'choosing';
  expect(reopened(saved).run.phase).toBe('playing');
});
