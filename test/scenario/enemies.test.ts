import { describe, expect, test } from 'vitest';
import { distance, towards } from '../../src/core/vector.ts';
import { DOWN, LEFT, RIGHT, rowsOf, STRIKE, scene, UP } from '../support/scene.ts';

const YARD = `
  ##############
  #............#
  #............#
  #............#
  #..@....e....#
  #............#
  #............#
  #............#
  ##############`;

test('a pack of rats splits up round a loop, and comes from both sides', () => {
  const { run, hero, enemies, until, saw } = scene(`
    ###########
    #.........#
    #.#######.#
    #..@....ee#
    ###########`);
  run.invulnerable = true;
  until(() => new Set(saw('windup').map(({ id }) => id)).size === 2);
  const firstBites = enemies.map((rat) => saw('windup').find(({ id }) => id === rat.id));
  expect(firstBites.map(({ x }) => x < 3.5 || x < hero.x).sort()).toEqual([false, true]);
});

test('a rat’s leap is broken by a blow', () => {
  const { enemy, play, until, saw } = scene('###### #@e..# ######');
  until('windup');
  play(1, STRIKE);
  expect([enemy.mode, saw('strike')]).toEqual(['recover', []]);
});

test('a bat swoops through a blow, rests, and then hangs out of reach', () => {
  const { hero, enemy, play, until, wounds } = scene(YARD, { e: 'bat' });
  until(() => enemy.mode === 'attack' && distance(hero, enemy) < 1.8);
  play(1, { attack: true });
  until(() => enemy.mode === 'recover');
  expect([enemy.maxHp - enemy.hp, wounds()]).toEqual([10, 1]);
  until(() => enemy.mode === 'chase');
  play(45);
  expect(distance(hero, enemy)).toBeGreaterThan(2.1);
});

test('a beetle charges past one who steps aside, tramples its own kind, and lies stunned and soft at the wall', () => {
  const { hero, enemy, play, until, saw, wounds, dents } = scene(
    `
    ###########
    #.........#
    #.@.o...e.#
    ###########`,
    { e: 'beetle' },
  );
  until('windup');
  play(10, { move: UP });
  until('stunned');
  expect([wounds(), dents(), Math.floor(enemy.x)]).toEqual([0, [18], 1]);
  play(1, { attack: true, aim: towards(hero, enemy) });
  expect(saw('hit').find(({ id }) => id === enemy.id)).toMatchObject({ damage: 20, critical: true });
});

describe('a slinger', () => {
  test('backs away to keep its distance', () => {
    const { hero, enemy, until } = scene('########### #@.e......# ###########', { e: 'slinger' });
    until(() => distance(hero, enemy) >= 4);
    expect(hero.x).toBeLessThanOrEqual(1.5);
  });

  test.each([
    ['early is followed and hit', 0, 1],
    ['as the line stops is missed', 30, 0],
  ])('follows with its aim: one who steps aside %s', (_, wait, damage) => {
    const { play, until, wounds } = scene(YARD, { e: 'slinger' });
    until('windup');
    play(wait);
    play(12, { move: UP });
    play(80 - wait);
    expect(wounds()).toBe(damage);
  });

  test('hits whoever stands in the way', () => {
    const { until, wounds, dents } = scene('######### #@.o..e.# #########', { e: 'slinger' });
    until('hit');
    expect([wounds(), dents()]).toEqual([0, [9]]);
  });
});

test('a worm digs its own tunnel, cannot be hit on the way, and comes up underfoot', () => {
  const { hero, enemy, until, saw, picture } = scene(
    `
    ########
    #@####e#
    #......#
    ########`,
    { e: 'worm' },
  );
  until('windup', STRIKE);
  expect(saw('hit')).toEqual([]);
  expect(distance(hero, enemy)).toBeLessThan(0.7);
  expect(picture()[1]).toBe('#@.....#');
  until('hit', { attack: true });
});

describe('a puffball', () => {
  test('leaves spores where the hero stood, which go on hurting', () => {
    const { run, play, until, wounds } = scene(YARD, { e: 'puffball' });
    until('shot');
    play(16, { move: LEFT });
    until('blast');
    expect([wounds(), run.hazards[0].kind]).toEqual([0, 'spores']);
    until('hurt', { move: RIGHT });
    expect(run.telegraphs).toEqual([]);
  });

  test('bursts into a ring of spores when it dies', () => {
    const { run, enemy, until } = scene(YARD, { e: 'puffball', weapon: 'disc' });
    enemy.hp = 1;
    until('killed', { attack: true });
    until('blast');
    expect(run.shots.filter(({ kind }) => kind === 'spore')).toHaveLength(9);
    until('hurt');
  });
});

test('a sentinel blocks from the front, and turns too slowly to guard its back', () => {
  const { hero, enemy, play, until, saw } = scene('############ #@...e.....# ############', { e: 'sentinel' });
  until('blocked', { ...STRIKE, move: RIGHT });
  until(() => distance(hero, enemy) < 1, { move: RIGHT });
  expect(saw('hit')).toEqual([]);
  play(1, { dodge: true, move: RIGHT });
  until('hit', { attack: true, aim: LEFT, move: LEFT });
  expect(hero.x).toBeGreaterThan(enemy.x);
});

describe('a bonecaller', () => {
  test('raises up to four bonelings, who fight, pay nothing and fall with it', () => {
    const stage = scene(YARD, { e: 'bonecaller' });
    const { run, room, enemy, play, saw } = stage;
    run.invulnerable = true;
    let most = 0;
    play(900, () => {
      most = Math.max(most, room.enemies.length - 1);
      return {};
    });
    expect(most).toBe(4);
    expect(saw('hurt').map(({ by }) => by)).toContain('Boneling');
    enemy.hp = 0;
    play(10);
    expect([room.enemies, run.score]).toEqual([[], 30]);
  });

  test('casts bolts that bend towards the hero', () => {
    const { run, hero, play, until } = scene(YARD, { e: 'bonecaller' });
    until('shot');
    const [outer] = run.shots;
    const error = () => distance(towards({ x: 0, y: 0 }, outer.velocity), towards(outer, hero));
    const atFirst = error();
    play(15);
    expect(error()).toBeLessThan(atFirst / 2);
  });
});

test('a wraith takes shape behind the hero, twice, and then rests', () => {
  const { hero, enemy, play, until, saw, wounds } = scene(YARD, { e: 'wraith' });
  until('windup');
  expect(enemy.x).toBeLessThan(hero.x);
  until('windup', { move: RIGHT });
  expect(distance(hero, enemy)).toBeLessThan(1.2);
  play(40, { move: LEFT });
  play(100);
  expect([wounds(), saw('windup').length]).toEqual([0, 2]);
});

test('a sapper’s bomb breaks inner walls and hurts enemies', () => {
  const { play, until, dents, picture } = scene(
    `
    ############
    ############
    #....@o...e#
    ############`,
    { e: 'sapper' },
  );
  until('shot');
  until('blast', { move: LEFT });
  play(1);
  expect(picture()).toEqual(
    rowsOf(`
      ############
      ####...#####
      #@.........#
      ############`),
  );
  expect(dents()[0]).toBeGreaterThanOrEqual(18);
});

test('a salamander leaves fire that burns the hero and other enemies, but not itself', () => {
  const { run, enemy, dummies, play, until, saw, dents } = scene(YARD.replace('..@', 'o.@'), { e: 'salamander' });
  until('strike');
  until(() => enemy.mode === 'recover', { move: DOWN });
  expect(saw('hurt')).toEqual([]);
  const fire = run.hazards.at(-3).shape;
  Object.assign(dummies[0], { x: fire.x, y: fire.y });
  play(30);
  expect([dents()[0] > 0, enemy.hp]).toEqual([true, enemy.maxHp]);
  Object.assign(run.hero, { x: run.hazards.at(-6).shape.x, y: run.hazards.at(-6).shape.y });
  expect(until('hurt')).toBeLessThanOrEqual(3);
});

test('a mimic is a chest until it is touched, and then bites three times running', () => {
  const { run, room, play, until, saw, picture } = scene('######### #.....@M# #########');
  run.invulnerable = true;
  play(60);
  expect([picture()[1], room.enemies]).toEqual(['#.....@C#', []]);
  until('woke', { move: RIGHT });
  expect([room.chests, room.enemies[0].kind]).toEqual([[], 'mimic']);
  until(() => saw('windup').length === 4);
  const [first, second, third, fourth] = saw('windup').map(({ tick }) => tick);
  expect(fourth - third).toBeGreaterThan(1.5 * Math.max(third - second, second - first));
});
