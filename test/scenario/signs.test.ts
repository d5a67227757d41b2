import { expect, test } from 'vitest';
import { signOf } from '../../src/ui/marks.ts';
import { RIGHT, STRIKE, scene } from '../support/scene.ts';

const FIRST = '##### #...# #.@.+ #...# #####';
const SECOND = '######### #.......# +..e....# #.......# #########';

test('a room shows its reward until that is taken', () => {
  const { run, enemy, until, play, hero } = scene([FIRST, SECOND]);
  const room = Object.assign(run.rooms[1], { reward: 'gem' });
  enemy.hp = 1;
  expect(signOf(room)).toBe('sign/gem');
  until('roomEntered', { move: RIGHT });
  until('cleared', STRIKE);
  expect(signOf(room)).toBe('sign/gem');
  Object.assign(hero, { x: room.offers[0].x + 0.5, y: room.offers[0].y + 0.5 });
  play(30);
  until(() => run.phase === 'choosing', { use: true });
  until('took', { choose: 0 });
  expect(signOf(room)).toBeNull();
});

test.each([
  ['treasure', 'ui/chest'],
  ['shop', 'ui/shop'],
  ['stairs', 'ui/stairs'],
  ['boss', 'ui/skull'],
  ['fight', null],
])('an unseen %s room shows %s', (kind, sign) => {
  expect(signOf(scene([FIRST, SECOND], { kind }).run.rooms[1])).toBe(sign);
});

test('a lair shows its stairs once the boss is dead', () => {
  const { run, enemy, until } = scene([FIRST, SECOND], { kind: 'boss' });
  enemy.hp = 1;
  until('roomEntered', { move: RIGHT });
  expect(signOf(run.rooms[1])).toBe('ui/skull');
  until('unsealed', STRIKE);
  expect(signOf(run.rooms[1])).toBe('ui/stairs');
});
