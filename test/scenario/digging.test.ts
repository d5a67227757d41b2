import { describe, expect, test } from 'vitest';
import { isInView } from '../../src/rules/space/sight.ts';
import { DOWN, LEFT, RIGHT, rowsOf, STRIKE, scene, UP } from '../support/scene.ts';

const ERUPTION_STOP = 4;
const HOLD = { digging: true };
const FIELD = `${'#'.repeat(16)} #${'.'.repeat(14)}# #@${'.'.repeat(13)}# #${'.'.repeat(14)}# ${'#'.repeat(16)}`;

function dig(stage, intent = { move: RIGHT }) {
  stage.play(1, { dig: true, ...intent });
  stage.until(() => stage.hero.pose !== 'dig');
  return stage;
}

test('a charge digs through a wall and out at the other side, and sight follows', () => {
  const stage = scene(`
    #########
    #.###.#.#
    #@###.#.#
    #########`);
  expect(isInView(stage.room, { x: 5, y: 1 })).toBe(false);
  expect(dig(stage).picture()).toEqual(
    rowsOf(`
      #########
      #.###.#.#
      #....@#.#
      #########`),
  );
  expect(isInView(stage.room, { x: 5, y: 1 })).toBe(true);
  expect(stage.hero.charges).toBe(2);
});

test.each([-0.49, 0, 0.49])('a tunnel in thick rock is four tiles long, begun %d off its middle', (offset) => {
  const stage = scene('######### #.####### #@####### #.####### #########');
  stage.hero.y += offset;
  expect(dig(stage).picture()[2]).toBe('#....@###');
});

test.each([UP, LEFT, RIGHT, DOWN])('the border cannot be dug towards %o', (move) => {
  const stage = scene('### #@# ###');
  stage.until('erupted', { dig: true, digging: true, move });
  expect(stage.picture()).toEqual(['###', '#@#', '###']);
});

test('a tunnel stops at the border', () => {
  expect(dig(scene('##### #@### #####')).picture()[1]).toBe('#..@#');
});

test('with no rock in the way of walking, a dig goes where the player aims', () => {
  const stage = dig(scene('###### #@...# ###### #....# ######'), { move: RIGHT, aim: DOWN });
  expect(stage.picture()).toEqual(rowsOf('###### #....# #.#### #@...# ######'));
});

test('without a charge nothing is dug, and eight attacks that land earn one, however many each hits', () => {
  const stage = scene('##### #@o## #o### #####');
  stage.hero.charges = 0;
  expect(dig(stage).saw('refused')[0].why).toBe('noCharge');
  stage.until(() => stage.saw('attack').length === 8, { attack: true, aim: { x: 1, y: 1 } });
  expect([stage.saw('hit').length, stage.hero.charges]).toEqual([16, 1]);
});

test('out of a fight one charge comes back, and no more', () => {
  const { hero, play } = scene('### #@# ###');
  hero.charges = 0;
  play(600);
  expect(hero.charges).toBe(1);
});

test('ore pays out', () => {
  const stage = dig(scene('##### #@$.# #####'));
  stage.play(60);
  expect([stage.hero.coins, stage.room.ore]).toEqual([6, []]);
});

test('bursting out behind a shield stuns its bearer, who can then be hit from any side', () => {
  const stage = dig(scene('######## #@##..e# ########', { e: 'sentinel' }));
  expect(stage.enemy.mode).toBe('stunned');
  stage.until('hit', { ...STRIKE, move: RIGHT });
  expect(stage.saw('blocked')).toEqual([]);
});

test('an eruption does not cut a longer stun short', () => {
  const stage = scene('###### #@#.o# ######');
  const [dummy] = stage.dummies;
  Object.assign(dummy, { mode: 'stunned', timer: 130 });
  dig(stage).until(() => dummy.mode !== 'stunned');
  expect([stage.saw('stunned').length, stage.run.tick]).toEqual([1, 130 + ERUPTION_STOP]);
});

test('enemies use a new tunnel', () => {
  const stage = scene(
    `
    ##########
    #..#@...e#
    #..#####.#
    #........#
    ##########`,
    { e: 'boneling' },
  );
  stage.until('woke');
  dig(stage, { move: LEFT }).until('windup');
  expect(Math.floor(stage.enemy.y)).toBe(1);
});

describe('a burrow that is held', () => {
  test('works in the open, outruns a walk, and erupts after a second', () => {
    const [under, over] = [scene(FIELD), scene(FIELD)];
    under.play(1, { dig: true, ...HOLD, move: RIGHT });
    expect(1 + under.until('erupted', { ...HOLD, move: RIGHT })).toBe(60);
    over.play(60, { move: RIGHT });
    expect(under.hero.x).toBeGreaterThan(over.hero.x + 2);
  });

  test('erupts on release, and stays put with no steering', () => {
    const { hero, play, until } = scene(FIELD);
    play(1, { dig: true, ...HOLD });
    play(30, HOLD);
    expect([hero.pose, until('erupted'), hero.x]).toEqual(['dig', 1, 1.5]);
  });

  test('steers through rock, and leaves a tunnel that can be walked', () => {
    const stage = scene('######## #@###### ######## ######## ######## ########');
    stage.play(1, { dig: true, ...HOLD, move: RIGHT });
    stage.play(17, { ...HOLD, move: RIGHT });
    stage.until('erupted', { ...HOLD, move: DOWN });
    expect(stage.picture()).toEqual(rowsOf('######## #....### ####.### ####.### ####@### ########'));
  });

  test('passes beneath a shot, and no ordinary attack begins on it', () => {
    const { run, hero, play, until, saw, wounds } = scene('######## #@....e# ########', { e: 'slinger' });
    until(() => run.shots[0]?.x < hero.x + 2);
    play(1, { dig: true, ...HOLD });
    play(58, HOLD);
    expect([wounds(), saw('shotEnded').length, saw('windup').length]).toEqual([0, 1, 1]);
  });

  test.each(['worm', 'raider', 'sentinel'])('is no escape from a %s, whose mark looks different', (e) => {
    const { run, hero, enemy, until, saw } = scene('####### #.@.e.# #######', { e });
    enemy.attack = 1;
    until('windup');
    expect(run.telegraphs[0].look).toBe('quake');
    until('hurt', { dig: true, ...HOLD });
    expect([saw('flushed').length, saw('erupted'), hero.pose]).toEqual([1, [], 'hurt']);
  });

  test.each([...'~:=%'])('stops at the ground %s', (glyph) => {
    const { hero, until } = scene(`####### #@.${glyph}..# #######`);
    until('erupted', { dig: true, ...HOLD, move: RIGHT });
    expect(Math.floor(hero.x)).toBe(2);
  });

  test('cannot begin on paving, and trying costs nothing', () => {
    const { hero, until, saw } = scene('##### #@%%# #####');
    until(() => hero.x > 2.5, { move: RIGHT });
    until('refused', { dig: true });
    expect([saw('refused')[0].why, hero.charges]).toEqual(['hardGround', 3]);
  });
});

describe('an eruption', () => {
  test('hurts, throws and stuns all round', () => {
    const stage = scene('########### #...o@o...# ###########');
    dig(stage, {}).play(20);
    expect(stage.dents()).toEqual([14, 14]);
    expect(stage.dummies.map(({ x, mode }) => [Math.floor(x), mode])).toEqual([
      [2, 'stunned'],
      [8, 'stunned'],
    ]);
  });

  test('cannot hold a boss helpless', () => {
    const stage = scene('####### #.....# #.@.e.# #.....# #######', { e: 'motherMorel' });
    stage.run.invulnerable = true;
    stage.until(() => stage.saw('erupted').length === 3, { dig: true });
    expect([stage.saw('hit').length, stage.saw('stunned').length]).toEqual([3, 1]);
  });
});
