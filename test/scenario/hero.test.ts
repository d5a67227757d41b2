import { describe, expect, test } from 'vitest';
import { distance } from '../../src/core/vector.ts';
import { DOWN, LEFT, RIGHT, STRIKE, scene, UP } from '../support/scene.ts';

const HALL = `
  ############
  #@.........#
  #..........#
  #..........#
  #..........#
  #..........#
  #..........#
  ############`;

describe('walking', () => {
  test.each([RIGHT, { x: 1, y: 1 }, { x: 30, y: 0 }])('towards %o covers 6.4 tiles in a second', (move) => {
    const { hero, play } = scene(HALL);
    play(60, { move });
    expect(distance(hero, { x: 1.5, y: 1.5 })).toBeCloseTo(6.4);
  });

  test.each([
    [0.39, true],
    [0.5, false],
  ])('a corner missed by %d of a tile is slid round: %s', (miss, passes) => {
    const { hero, play } = scene(`
      #######
      #.#####
      #@....#
      #.#####
      #######`);
    hero.y = 2 + hero.radius - miss;
    play(40, { move: RIGHT });
    expect(hero.x > 3).toBe(passes);
  });
});

describe('dodging', () => {
  test('lasts 200 ms, and can be done again 600 ms later', () => {
    const { hero, play, until, saw } = scene(HALL);
    play(1, { dodge: true, move: RIGHT });
    expect(until(() => hero.pose !== 'dodge')).toBe(12);
    expect(hero.x).toBeCloseTo(1.5 + 2.8);
    until('dodge', { dodge: true });
    expect(saw('dodge').map(({ tick }) => tick)).toEqual([1, 49]);
  });

  test('passes through a charge unhurt', () => {
    const { hero, enemy, play, until, saw, wounds } = scene('########### #@.....e..# ###########', { e: 'beetle' });
    until(() => enemy.x - hero.x < 1.5);
    play(1, { dodge: true, move: RIGHT });
    until('stunned');
    expect([wounds(), saw('evade').length]).toEqual([0, 1]);
  });

  test.each([
    [6, 2],
    [7, 1],
  ])('pressed %d steps early gives %d dodges in all', (early, dodges) => {
    const { play, saw } = scene(HALL);
    play(1, { dodge: true });
    play(47 - early);
    play(1, { dodge: true });
    play(30);
    expect(saw('dodge')).toHaveLength(dodges);
  });
});

describe('a hit', () => {
  test('stops the world for 50 ms, keeps a press meanwhile, and throws the enemy back', () => {
    const { hero, dummies, play, until } = scene('####### #@o...# #######');
    play(1, STRIKE);
    const { x } = dummies[0];
    play(1, { dodge: true, move: LEFT });
    play(2);
    expect([dummies[0].x, hero.pose]).toEqual([x, 'attack']);
    expect(until('dodge', { move: LEFT })).toBe(1);
    play(20);
    expect(dummies[0].x).toBeGreaterThan(3.4);
  });

  test('leaves the hero untouchable for 800 ms', () => {
    const { run, play, saw } = scene('####### #eeeee# #ee@ee# #eeeee# #######', { e: 'boneling' });
    run.invulnerable = true;
    play(900);
    const ticks = saw('hurt').map(({ tick }) => tick);
    expect(ticks.length).toBeGreaterThan(5);
    for (let n = 1; n < ticks.length; n++) expect(ticks[n] - ticks[n - 1]).toBeGreaterThanOrEqual(48);
  });

  test('that takes the last heart ends the run, and names the killer', () => {
    const { run, hero, play, until } = scene('####### #@..e.# #######', { e: 'bat', elite: 'swift' });
    hero.hp = 1;
    until('died');
    const ended = structuredClone(run);
    play(10, { move: RIGHT });
    expect(run).toEqual(ended);
    expect(run).toMatchObject({ phase: 'dead', killedBy: 'Swift bat' });
  });
});

describe('weapons', () => {
  const RANGE = `
    ##########
    #..o.....#
    #o@o.o.o.#
    #..o.....#
    ##########`;

  test.each([
    ['shovel', 'sweeps all in front', [10, 0, 10, 0, 0, 10]],
    ['pike', 'thrusts through a line', [0, 0, 14, 14, 0, 0]],
    ['disc', 'cuts far off, there and back', [0, 0, 14, 14, 14, 0]],
  ])('the %s %s', (weapon, _, damage) => {
    const { play, dents } = scene(RANGE, { weapon });
    play(1, STRIKE);
    play(90);
    expect(dents()).toEqual(damage);
  });

  test.each(['shovel', 'pike', 'disc'])('the %s does not go through a wall', (weapon) => {
    const { hero, play, dents } = scene('####### #.@#o.# #######', { weapon });
    hero.x += 0.19;
    play(120, STRIKE);
    expect(dents()).toEqual([0]);
  });

  test('the disc bounces round a corner, and comes home', () => {
    const { run, play, dents } = scene(
      `
      #######
      #.....#
      #.@#o.#
      #######`,
      { weapon: 'disc' },
    );
    play(1, { attack: true, aim: { x: 1, y: -1.5 } });
    play(90);
    expect(dents()[0]).toBeGreaterThan(0);
    expect(run.shots).toEqual([]);
  });

  test('the disc hits what can only just be seen past a corner', () => {
    const { hero, play, dents } = scene('###### #@...# ##...# ##.o.# ######', { weapon: 'disc' });
    hero.x += 0.02;
    play(1, { attack: true });
    play(20);
    expect(dents()[0]).toBeGreaterThan(0);
  });

  test('the shovel swats a stone out of the air', () => {
    const { run, hero, play, until, wounds } = scene('######### #@....e.# #########', { e: 'slinger' });
    until(() => run.shots[0]?.x < hero.x + 1.5);
    play(1, STRIKE);
    expect(run.shots).toEqual([]);
    play(20);
    expect(wounds()).toBe(0);
  });

  test('with no aim, an attack goes at the nearest enemy ahead, or else at any in reach', () => {
    const facing = (direction) => {
      const { hero, play, dents } = scene('####### #o@.o.# #.....# #######', { weapon: 'pike' });
      hero.facing = direction;
      play(1, { attack: true });
      return dents();
    };
    expect([RIGHT, LEFT, UP, DOWN].map(facing)).toEqual([
      [0, 14],
      [14, 0],
      [14, 0],
      [14, 0],
    ]);
  });
});
