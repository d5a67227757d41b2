import { expect, test } from 'vitest';
import { RELIC_IDS, RELICS } from '../../src/content/relics.ts';
import { isSeen } from '../../src/rules/space/sight.ts';
import { TRIALS } from '../support/relic-trials.ts';
import { LEFT, RIGHT, STRIKE, scene, withAndWithout } from '../support/scene.ts';

test.each(RELIC_IDS)('%s has an effect of its own', (relic) => {
  const { drawing, staging, act, without, holding } = TRIALS[relic];
  expect(withAndWithout(relic, drawing, staging).map(act)).toEqual([without, holding]);
});

const PLAIN_STATS = ['damage', 'haste', 'speed', 'reach', 'health', 'charges'];

test('two relics in three change a rule and not a number', () => {
  const ruleChanging = Object.values(RELICS).filter(({ effects }) =>
    effects.some((effect) => !PLAIN_STATS.includes(effect.stat)),
  );
  expect(ruleChanging.length).toBeGreaterThanOrEqual((2 * RELIC_IDS.length) / 3);
});

test('an effect that counts does not hold back another of the same relic', ({ onTestFinished }) => {
  const { effects } = RELICS.stormJar;
  onTestFinished(() => void Object.assign(RELICS.stormJar, { effects }));
  RELICS.stormJar.effects = [...effects, ...RELICS.frostMoss.effects];
  const { dummies, play } = scene('#### #@o# ####', { relics: ['stormJar'] });
  play(1, STRIKE);
  expect(dummies[0].statuses).toMatchObject([{ kind: 'chilled', left: 90 }]);
});

test('frost moss and the nutcracker: every hit after the first is harder', () => {
  const { until, saw } = scene('#### #@o# ####', { relics: ['frostMoss', 'nutcracker'] });
  until(() => saw('hit').length === 3, STRIKE);
  expect(saw('hit').map(({ damage }) => damage)).toEqual([10, 15, 15]);
});

test('the ram helm and the ember tip: a dodge sets enemies alight', () => {
  const { dummies, play } = scene('####### #@o...# #######', { relics: ['ramHelm', 'emberTip'] });
  play(10, { dodge: true, move: RIGHT });
  expect(dummies[0].statuses).toMatchObject([{ kind: 'burning' }]);
});

test('the powder keg and the whetstone: one kill runs down a whole line', () => {
  const { run, dummies, play } = scene('######### #@o.o.o.# #########', { relics: ['powderKeg', 'whetstone'] });
  for (const dummy of dummies) dummy.hp = 13;
  play(1, STRIKE);
  expect(run.kills).toBe(3);
});

test('the moon sliver and rubber sap: the wave comes back off the wall', () => {
  const { run, until, saw } = scene('####### #...@.# #######', { relics: ['moonSliver', 'rubberSap'] });
  until(() => saw('bounced').some(({ kind }) => kind === 'wave'), STRIKE);
  expect(run.shots.find(({ kind }) => kind === 'wave').velocity.x).toBeLessThan(0);
});

test('the dowsing rod shows a room’s far corners on entering', () => {
  const drawing = ['#### #@.+ ####', '###### +.##.# #....# ######'];
  const seen = withAndWithout('dowsingRod', drawing).map((stage) => {
    stage.until('roomEntered', { move: RIGHT });
    return isSeen(stage.room, { x: 4, y: 1 });
  });
  expect(seen).toEqual([false, true]);
});

test('the phoenix feather saves the hero once', () => {
  const { hero, until, saw } = scene('###### #@.e.# ######', { e: 'mimic', relics: ['phoenixFeather'] });
  until('died', { move: LEFT });
  expect([saw('revived').length, hero.relics]).toEqual([1, []]);
});
