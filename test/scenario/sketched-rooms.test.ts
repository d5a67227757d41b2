import { expect, test } from 'vitest';
import { createRandom, pick } from '../../src/core/random.ts';
import { SIDES } from '../../src/core/sides.ts';
import { generateRoom } from '../../src/generator/room.ts';
import { IDLE } from '../../src/rules/intent.ts';
import { createRun, enterFloor } from '../../src/rules/run.ts';
import { roomOf } from '../../src/rules/state.ts';
import { step } from '../../src/rules/step.ts';
import { faultsIn } from '../support/invariants.ts';
import { draw } from '../support/sketches.ts';

const ARENA = draw(`
  ##+##++##T#####
  #.............#
  #.@.....~w..K.#
  +.......,g....W
  #..C..I.-i..b.#
  #.......__p...L
  +..::...^...u.#
  +..==.P.....s.G
  #.......e.....$
  #...B.........#
  ###########++##`).map((row) => `${row}#`);

function practise(sketch: string[], seed = 'arena') {
  const room = generateRoom({ seed, sketch });
  const run = createRun({ seed, depth: 1 });
  enterFloor(run, { seed, depth: 1, biome: room.biome, start: 0, exit: 0, rooms: [{ ...room, cell: { x: 0, y: 0 } }] });
  run.invulnerable = true;
  return run;
}

test('the hero arrives at @, but never on the stairs', () => {
  expect(practise(ARENA).hero).toMatchObject({ x: 2.5, y: 2.5 });
  expect(practise(ARENA.map((row) => row.replace('@', '>'))).hero).toMatchObject({ x: 2.5, y: 1.5 });
});

test('doors that lead nowhere hold the hero in, however many a wall has', () => {
  for (const x of [2.5, 6]) {
    const run = practise(ARENA.map((row) => row.replace(/[ewgipB]/g, '.')));
    Object.assign(run.hero, { x, y: 1.5 });
    for (let n = 0; n < 90; n++) step(run, { ...IDLE, move: { x: 0, y: -1 } });
    expect(run.room).toBe(0);
    expect(run.hero.y).toBeGreaterThan(0);
    expect(run.hero.y).toBeLessThan(1);
  }
});

test.each(['a', 'b', 'c', 'd'])('a room with every letter can be fought in, at seed %s', (seed) => {
  const run = practise(ARENA, seed);
  const random = createRandom(seed, 'input');
  let intent = IDLE;
  for (let n = 0; n < 3000; n++) {
    const { dx, dy } = pick(random, SIDES);
    if (n % 20 === 0)
      intent = { ...IDLE, move: { x: dx, y: dy }, attack: true, dig: random() < 0.2, use: random() < 0.3 };
    step(run, intent);
    if (n % 10 === 0) expect(faultsIn(run)).toEqual([]);
  }
  expect(run.kills).toBeGreaterThan(0);
  expect(roomOf(run).props.length).toBeLessThan(5);
});
