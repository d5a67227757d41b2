import { describe, expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT, rowsOf, STRIKE, scene, strip } from '../support/scene.ts';

const TAP = { dig: true, move: RIGHT };

test('a prop stops feet and shots, and one blow ends it', () => {
  const { hero, room, play, until, wounds } = scene(strip('@.U...e'), { e: 'slinger' });
  play(20, { move: RIGHT });
  expect(hero.x).toBeLessThan(3);
  until('smashed');
  expect([wounds(), room.props]).toEqual([0, []]);
});

test('a shot that a prop stops by its very corner still ends it', () => {
  const { hero, room, play } = scene('##### #@..# #.U.# #####', { weapon: 'disc' });
  Object.assign(hero, { x: 1.69, y: 1.82 });
  play(1, { attack: true, aim: { x: 0.74, y: 0.67 } });
  play(30);
  expect(room.props).toEqual([]);
});

test('urns and sacks hold coins', () => {
  const { hero, room, until, play } = scene(strip('@USUSUSUS'));
  until(() => room.props.length === 0, { ...STRIKE, move: RIGHT });
  play(90);
  expect(hero.coins).toBeGreaterThanOrEqual(4);
});

test('a barrel spills water', () => {
  const stage = scene(strip('@B.........'));
  stage.play(1, STRIKE);
  stage.play(30);
  expect(stage.ground()[1]).toBe('#~~~~~~~....#');
});

describe('a pillar', () => {
  test('falls away from a blow after a warning, and crushes and stuns', () => {
    const { dummies, play, until, dents, wounds } = scene(strip('o.@I..o..o'));
    play(1, STRIKE);
    expect(until('toppled')).toBeGreaterThanOrEqual(24);
    expect([dents(), dummies[1].mode, wounds()]).toEqual([[0, 60, 0], 'stunned', 0]);
  });

  test('falls the way of the tunnel that undermines it', () => {
    const { play, until, saw } = scene(strip('....I..@'));
    play(1, { dig: true, digging: true, move: LEFT });
    until('smashed', { digging: true, move: LEFT });
    until('toppled', { digging: true });
    expect(saw('toppled')[0].direction).toEqual(LEFT);
  });

  test('bridges a chasm', () => {
    const stage = scene(strip('@I:::.'));
    stage.until('toppled', STRIKE);
    stage.until(() => stage.hero.x > 6, { move: RIGHT });
    expect([stage.ground()[1], stage.wounds()]).toEqual(['#..HHH.#', 0]);
  });

  test('brings down the next, and hurts the hero as it would anyone', () => {
    const { hero, play, until, saw } = scene(strip('@I..I....'));
    play(1, STRIKE);
    hero.x = 8.5;
    until('hurt');
    expect([saw('toppled').length, saw('hurt')[0].by]).toEqual([2, 'A falling pillar']);
  });

  test('is brought down by a beetle’s charge', () => {
    const { play, until } = scene('######### #..I@..e# #.......# #########', { e: 'beetle' });
    until('windup');
    play(12, { move: DOWN });
    expect(until('toppled')).toBeLessThan(120);
  });
});

describe('a keg', () => {
  test('flies from a blow at an enemy that is roughly in line, and breaks the walls there', () => {
    const stage = scene('########## #@K......# #.....o..# ########## ##########');
    stage.play(1, STRIKE);
    expect(stage.until('blast')).toBeGreaterThanOrEqual(24);
    expect([stage.dents(), stage.wounds(), stage.picture()[3]]).toEqual([[50], 0, '#####...##']);
  });

  test('sets off another where it stands, and lights growth', () => {
    const stage = scene(strip('@K.....K.,,,,'));
    stage.until('blast', STRIKE);
    stage.until('blast');
    stage.play(200);
    expect([stage.saw('blast')[1].x, stage.ground()[1]]).toEqual([8.5, '#.........;;;;#']);
  });
});

describe('a pocket', () => {
  const WALL = (glyph: string) => `########### #....#....# #...@${glyph}....# #....#....# ###########`;

  test('of water spills on the side that was opened, and paths are planned anew only once', () => {
    const stage = scene(WALL('W'));
    stage.play(1, TAP);
    stage.play(60);
    expect(stage.ground()).toEqual(rowsOf('########### #~~~~#....# #~~~~.....# #~~~~#....# ###########'));
    expect(stage.room.costRevision).toBeLessThanOrEqual(2);
  });

  test('of lava burns those who were following, and cools to ash', () => {
    const stage = scene(WALL('L').replace('..@', '.o@'));
    stage.play(1, TAP);
    stage.play(60);
    expect([stage.wounds(), stage.saw('hit').some(({ cause }) => cause === 'lava')]).toEqual([0, true]);
    expect(stage.ground().join('').match(/=/g)).toHaveLength(10);
    stage.play(600);
    expect(stage.ground().join('').match(/[=;]/g)).toEqual(Array(10).fill(';'));
  });

  test('of lava lights the growth beside it, and is turned to floor by water', () => {
    const beside = scene(strip(',,.........@L.'));
    beside.play(1, TAP);
    beside.play(300);
    expect(beside.ground()[1].slice(0, 4)).toBe('#;;=');
    const quenched = scene(strip('.~..@L.'));
    quenched.play(1, TAP);
    quenched.play(60);
    expect(quenched.ground()[1]).toBe('#..===..#');
  });

  test('of water turns lava to floor, and pours into a chasm', () => {
    const grounds = ['=', ':'].map((glyph) => {
      const stage = scene(strip(`..${glyph}.@W.`));
      stage.play(1, TAP);
      stage.play(60);
      return stage.ground()[1];
    });
    expect(grounds).toEqual(['#...~~..#', '#..:~~..#']);
  });

  test('of gas drifts and does no harm, until fire sets it off', () => {
    const stage = scene(strip('o......@G.....'), { relics: ['emberTip'], weapon: 'disc' });
    const { run, hero, dummies, play, until, saw, wounds } = stage;
    play(1, TAP);
    play(60);
    const [, cloud] = run.hazards;
    const { x } = cloud.shape;
    play(60);
    expect([cloud.kind, cloud.shape.x < x, wounds(), saw('hit')]).toEqual(['gas', true, 0, []]);
    dummies[0].x = 6.5;
    hero.x = 11.5;
    until('blast', { attack: true, aim: LEFT });
    play(200);
    expect([run.hazards, saw('hit').some(({ cause }) => cause === 'gas')]).toEqual([[], true]);
  });

  test('is breached by an enemy that is thrown against it', () => {
    const { until, saw } = scene(strip('@oW.'));
    until('breached', { dig: true });
    expect(saw('breached')[0].kind).toBe('water');
  });
});
