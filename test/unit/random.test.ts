import { expect, test } from 'vitest';
import { createRandom, createRandomState, drawFrom } from '../../src/core/random.ts';

test('each purpose has its own stream', () => {
  expect(createRandom('ember', 'walls')()).toBe(createRandom('ember', 'walls')());
  expect(createRandom('ember', 'walls')()).not.toBe(createRandom('ember', 'chests')());
});

test('a stream goes on where it was after a trip through JSON', () => {
  const live = createRandom('ember', 'loot');
  let state = createRandomState('ember', 'loot');
  for (let draw = 0; draw < 20; draw++) {
    expect(drawFrom(state)()).toBe(live());
    state = JSON.parse(JSON.stringify(state));
  }
});
