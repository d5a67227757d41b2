import { describe, expect, test } from 'vitest';
import { BOSSES } from '../../src/content/bosses.ts';
import { distance } from '../../src/core/vector.ts';
import { DOWN, RIGHT, scene } from '../support/scene.ts';

const ARENA = `
  ###################
  ###################
  ###.............###
  ###.............###
  ###.............###
  ###...@......e..###
  ###.............###
  ###.............###
  ###.............###
  ###################
  ###################`;

function duel(boss: string, { enraged = false } = {}) {
  const stage = scene(ARENA, { e: boss });
  stage.run.invulnerable = true;
  if (enraged) stage.enemy.hp = stage.enemy.maxHp / 2;
  return stage;
}

/** The indexes of the attacks that a boss makes in a minute, on a hero who stands still. */
function attacksMade({ room, enemy, play }) {
  const made = new Set();
  play(3600, () => {
    if (enemy.mode === 'attack') made.add(enemy.attack);
    // Servants are cleared away, or they would leave no room to call more.
    for (const other of room.enemies) if (other !== enemy) other.hp = 0;
    return {};
  });
  return [...made].sort();
}

describe.each(Object.entries(BOSSES))('%s', (boss, { attacks }) => {
  const all = [...attacks.keys()];
  const firstPhase = all.filter((index) => !attacks[index].phase);

  test('has three or more different attacks at first', () => {
    const made = attacksMade(duel(boss));
    expect(made).toEqual(firstPhase);
    expect(new Set(made.map((index) => attacks[index].move)).size).toBeGreaterThanOrEqual(3);
  });

  test('is enraged at half health, and adds more', () => {
    const stage = duel(boss, { enraged: true });
    expect(attacksMade(stage)).toEqual(all);
    expect(all.length).toBeGreaterThan(firstPhase.length);
    expect(stage.saw('phaseBegan')).toHaveLength(1);
  });

  test('finds its way round a pillar', () => {
    const { run, enemy, until } = scene(
      `
      ###########
      #.........#
      #.........#
      #....##...#
      #..@.##.e.#
      #....##...#
      ###########`,
      { e: boss },
    );
    run.invulnerable = true;
    enemy.mode = 'chase';
    until('windup');
    expect(enemy.y).toBeLessThan(3.5);
  });
});

test('the Rat King is stunned by the wall, and calls up rats', () => {
  const { room, enemy, play, until } = duel('ratKing');
  until('windup');
  play(20, { move: DOWN });
  until('stunned');
  expect(enemy.x - enemy.radius).toBeCloseTo(3, 1);
  until('poof');
  expect(room.enemies.map(({ kind }) => kind)).toEqual(['ratKing', 'rat', 'rat', 'rat']);
});

test('Mother Morel covers the floor in spores, fires rings of them, and when enraged grows puffballs', () => {
  const { run, room, until } = duel('motherMorel', { enraged: true });
  until('blast');
  expect(run.hazards.map(({ kind }) => kind)).toEqual(['spores', 'spores', 'spores']);
  until(() => run.shots.length >= 10);
  expect(
    new Set(run.shots.map(({ velocity }) => `${Math.sign(velocity.x)} ${Math.sign(velocity.y)}`)).size,
  ).toBeGreaterThan(3);
  until('poof');
  expect(room.enemies.at(-1).kind).toBe('puffball');
});

test('the Owl Bishop fans feathers, casts bolts that seek, and blinks to the hero’s back', () => {
  const { run, hero, enemy, until } = duel('owlBishop');
  until('shot');
  expect(run.shots.map(({ kind }) => kind)).toEqual(Array(5).fill('feather'));
  until(() => run.shots.some(({ seeks }) => seeks));
  until('poof');
  expect(distance(hero, enemy)).toBeLessThan(1.5);
  expect(enemy.x).toBeLessThan(hero.x);
});

test('the Iron Borer bores into the wall, and when enraged sets the floor alight', () => {
  const { run, room, until } = duel('ironBorer', { enraged: true });
  until('stunned');
  expect(room.rubble).toEqual(expect.arrayContaining([4, 5, 6].map((y) => ({ x: 2, y }))));
  until(() => run.hazards.some(({ kind }) => kind === 'fire'));
});

test('a boss’s fall clears the air, opens the room and offers three relics', () => {
  const stage = scene(
    [
      '#### #@.+ ####',
      `
      ###########
      #..._._._.#
      +......e..#
      #........>#
      ###########`,
    ],
    { e: 'motherMorel', kind: 'boss' },
  );
  stage.until('sealed', { move: RIGHT });
  stage.until('shot');
  expect(stage.room.offers).toEqual([]);
  stage.enemy.hp = 0;
  stage.until('unsealed');
  expect([stage.run.shots, stage.run.telegraphs]).toEqual([[], []]);
  expect(stage.room.offers.map(({ goods, price }) => [goods.type, price])).toEqual(Array(3).fill(['relic', 0]));
});
