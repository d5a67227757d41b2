import { expect, test } from 'vitest';
import { readLink } from '../../src/formats/link.ts';
import { measureRoom } from '../../src/generator/figures.ts';
import { generateRoom } from '../../src/generator/room.ts';
import { leversFor, shareWithin } from '../../src/overlay/fit/goals.ts';
import { findFit } from '../../src/overlay/fit/search.ts';
import { verdictOn } from '../../src/overlay/fit/verdict.ts';

function search(link: string, goals, report = undefined) {
  const setup = readLink(`${link}&v=1`);
  const figures = goals.map(({ figure }) => figure);
  const found = findFit({ setup, goals, levers: leversFor(figures, setup.shape.style) }, report);
  return { ...found, ...verdictOn(goals, found) };
}

test('parameters are found for 4 to 6 loops and winding over 1.6, and hold on other seeds', () => {
  const goals = [
    { figure: 'loops', min: 4, max: 6 },
    { figure: 'winding', min: 1.6, max: Infinity },
  ] as const;
  const progress = [];
  const { values, a, b, isMet } = search('seed=ember', goals, (share) => progress.push(share));
  const measure = (seed: string) => measureRoom(generateRoom({ seed, params: values }));
  const others = Array.from({ length: 300 }, (_, n) => measure(`other ${n}`));
  expect(isMet).toBe(true);
  expect(shareWithin(goals, a)).toBeLessThan(0.2);
  expect(shareWithin(goals, others)).toBeGreaterThan(0.4);
  expect(b.slice(0, 2)).toEqual(['ember-1', 'ember-2'].map(measure));
  expect(progress).toEqual(progress.toSorted((x, y) => x - y));
  expect(progress.at(-1)).toBeLessThan(1);
}, 60_000);

test('a range that no room can meet is named', () => {
  const goals = [
    { figure: 'chests', min: 0, max: 9 },
    { figure: 'winding', min: 1, max: Infinity },
  ];
  const { isMet, text } = search('seed=ember&doors=N&width=21&height=15', goals);
  expect(isMet).toBe(false);
  expect(text).toMatch(/^These ranges can't be met\..* Widen the range of winding/);
}, 60_000);

test('settings that already meet the ranges are left alone', () => {
  const { values, isMet } = search('seed=ember&width=21&height=15', [{ figure: 'chests', min: 0, max: 9 }]);
  expect([values, isMet]).toEqual([{}, true]);
}, 60_000);
