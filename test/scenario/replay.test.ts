import { expect, test } from 'vitest';
import { Clock } from '../../src/rules/clock.ts';
import { OPENINGS, record, replay } from '../support/replay.ts';

test('the same seed and intents give the same state after 20,000 steps at 30, 60 and 144 frames a second', () => {
  const [, opening] = OPENINGS;
  const { tape, state } = record(opening);
  expect(JSON.parse(state).kills).toBeGreaterThan(20);
  for (const framesPerSecond of [30, 60, 144]) expect(replay({ opening, tape, framesPerSecond })).toBe(state);
});

test.each([30, 60, 144])('ten seconds at %d frames a second are 600 steps', (framesPerSecond) => {
  const clock = new Clock();
  let steps = 0;
  for (let frame = 0; frame < 10 * framesPerSecond; frame++) steps += clock.advance(1000 / framesPerSecond);
  expect(steps + clock.fraction).toBeCloseTo(600);
});

test('a long stall is not caught up with', () => {
  expect(new Clock().advance(5000)).toBe(6);
});
