import { expect, test } from 'vitest';
import { isInView } from '../../src/rules/space/sight.ts';
import { DOWN, LEFT, RIGHT, rowsOf, STRIKE, scene, UP } from '../support/scene.ts';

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

test.each([UP, LEFT, RIGHT, DOWN])('the border cannot be dug towards %o, and trying costs nothing', (move) => {
  const stage = dig(scene('### #@# ###'), { move });
  expect(stage.picture()).toEqual(['###', '#@#', '###']);
  expect([stage.hero.charges, stage.saw('refused')[0].why]).toEqual([3, 'nothingToDig']);
});

test('a tunnel stops at the border', () => {
  expect(dig(scene('##### #@### #####')).picture()[1]).toBe('#..@#');
});

test('with no rock in the way of walking, a dig goes where the player aims', () => {
  const stage = dig(scene('###### #@...# ###### #....# ######'), { move: RIGHT, aim: DOWN });
  expect(stage.picture()).toEqual(rowsOf('###### #....# #.#### #@...# ######'));
});

test('without a charge nothing is dug, and four kills earn one', () => {
  const stage = scene('####### #@e#### #ee#### #e##### #######');
  stage.hero.charges = 0;
  for (const enemy of stage.enemies) enemy.hp = 1;
  expect(dig(stage).saw('refused')[0].why).toBe('noCharge');
  stage.until(() => stage.run.kills === 4, { attack: true });
  expect(stage.hero.charges).toBe(1);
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

test('an ambush does not cut a longer stun short', () => {
  const stage = scene('###### #@#.o# ######');
  const [dummy] = stage.dummies;
  Object.assign(dummy, { mode: 'stunned', timer: 130 });
  dig(stage).until(() => dummy.mode !== 'stunned');
  expect([stage.saw('stunned').length, stage.run.tick]).toEqual([1, 130]);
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
