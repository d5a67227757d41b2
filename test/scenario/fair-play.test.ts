import { describe, expect, onTestFinished, test } from 'vitest';
import { CREATURES, SCREEN_REACH } from '../../src/content/creatures.ts';
import { ELITE_TRAITS } from '../../src/content/elites.ts';
import { distance } from '../../src/core/vector.ts';
import { STRIKE, scene, UP } from '../support/scene.ts';

const FIELD = `
  ######################
  #....................#
  #....................#
  #.@................e.#
  #....................#
  #....................#
  ######################`;

describe.each(Object.keys(CREATURES))('%s', (kind) => {
  test.each([
    [1, undefined],
    [1_000_000, 'swift'],
  ])('on floor %d winds up for 400 ms or more, from within the screen, and can hurt', (depth, elite) => {
    const { run, hero, enemy, play, saw } = scene(FIELD, { e: kind, depth, elite });
    run.invulnerable = true;
    enemy.mode = 'chase';
    let [mode, since] = ['chase', 0];
    play(1200, () => {
      if (enemy.mode === mode) return {};
      if (enemy.mode === 'windup') expect(distance(hero, enemy)).toBeLessThanOrEqual(SCREEN_REACH);
      if (enemy.mode === 'attack') expect([mode, run.tick - since >= 24]).toEqual(['windup', true]);
      [mode, since] = [enemy.mode, run.tick];
      return {};
    });
    expect(saw('hurt').length).toBeGreaterThan(0);
  });

  test('never attacks through a wall', () => {
    const { room, enemy, play, saw } = scene('######## #.#....# #@#.e..# #.#....# ########', { e: kind });
    enemy.mode = 'chase';
    play(300);
    // A worm or a boss gets there, but only by opening the wall.
    expect(saw('windup').length > 0).toBe(room.rubble.length > 0);
  });
});

test.each([5, 2])('one that keeps away still comes near enough for an attack of range %d', (range) => {
  const { attacks } = CREATURES.slinger;
  onTestFinished(() => void Object.assign(CREATURES.slinger, { attacks }));
  CREATURES.slinger.attacks = [{ ...attacks[0], range }];
  const { hero, enemy, until } = scene(FIELD, { e: 'slinger' });
  enemy.mode = 'chase';
  until('windup');
  expect(distance(hero, enemy)).toBeCloseTo(range, 0);
});

describe('a sleeper', () => {
  test('wakes on seeing the hero near enough', () => {
    const { hero, enemy, play, until } = scene(FIELD);
    play(120);
    expect(enemy.mode).toBe('asleep');
    until('woke', { move: { x: 1, y: 0 } });
    expect(distance(hero, enemy)).toBeCloseTo(7.5, 0);
  });

  test('hears a fight round a corner, but not through rock', () => {
    const { enemies, play } = scene(`
      #########
      #e#@..###
      #.###.###
      #.#e..###
      #.###.###
      #.....###
      #########`);
    play(60);
    expect(enemies.map(({ mode }) => mode)).toEqual(['asleep', 'asleep']);
    play(1, { attack: true, aim: UP });
    expect(enemies.map(({ mode }) => mode)).toEqual(['asleep', 'chase']);
  });
});

test('a crowd files round narrow corners without sticking or stacking', () => {
  const { run, hero, enemies, play } = scene(
    `
    ############
    #.....#.eee#
    #.....#.####
    #..@..#....#
    #.....####.#
    #..........#
    ############`,
    { e: 'boneling' },
  );
  run.invulnerable = true;
  hero.grace = 1e6;
  for (const enemy of enemies) enemy.mode = 'chase';
  play(420);
  for (const [index, enemy] of enemies.entries()) {
    expect(distance(hero, enemy)).toBeLessThan(2);
    for (const other of enemies.slice(0, index)) expect(distance(enemy, other)).toBeGreaterThan(enemy.radius);
  }
});

describe('an elite', () => {
  const CLOSE = '########## #@e......# ##########';

  test.each(ELITE_TRAITS)('that is %s has more health, is worth double, and follows the hero with its aim', (elite) => {
    const { run, enemy, play, until } = scene('####### #.....# #@.e..# #######', { elite });
    expect(enemy.maxHp).toBeGreaterThan(CREATURES.rat.health);
    until('windup');
    const { direction } = run.telegraphs[0].shape;
    play(8, { move: UP });
    expect(run.telegraphs[0].shape.direction.y).toBeLessThan(direction.y - 0.2);
    enemy.hp = 0;
    play(1);
    expect(run.score).toBe(2 * CREATURES.rat.worth);
  });

  test('that is swift arrives sooner', () => {
    const [plain, swift] = [undefined, 'swift'].map((elite) => {
      const { enemy, until } = scene(FIELD, { elite });
      enemy.mode = 'chase';
      return until('windup');
    });
    expect(plain / swift).toBeCloseTo(1.45, 1);
  });

  test('that is stout is neither staggered nor thrown back', () => {
    const { enemy, play, until } = scene(CLOSE, { elite: 'stout' });
    until('windup');
    const { x } = enemy;
    play(12, STRIKE);
    expect([enemy.hp < enemy.maxHp, enemy.mode, enemy.x]).toEqual([true, 'windup', x]);
  });

  test('that is volatile blows up after its death', () => {
    const { until, saw } = scene(CLOSE, { elite: 'volatile' });
    until('killed', STRIKE);
    expect(until('blast')).toBeGreaterThanOrEqual(24);
    expect(saw('shot').filter(({ kind }) => kind === 'ember')).toHaveLength(9);
  });

  test('that is mending heals when left alone', () => {
    const { enemy, play } = scene(CLOSE, { elite: 'mending' });
    play(1, STRIKE);
    expect(enemy.hp).toBe(enemy.maxHp - 10);
    play(200);
    expect(enemy.hp).toBe(enemy.maxHp);
  });
});
