import { describe, expect, test } from 'vitest';
import { SUMMIT } from '../../src/content/biomes.ts';
import { CREATURES, SCREEN_REACH } from '../../src/content/creatures.ts';
import { distance } from '../../src/core/vector.ts';
import { attackersAtOnce, leastDamage } from '../../src/rules/difficulty.ts';
import { statOf } from '../../src/rules/stats.ts';
import { LEFT, RIGHT, scene, strip } from '../support/scene.ts';

const PORCH = '#### #@.+ ####';
const HALL = `
  ####################
  ####################
  ####################
  ####################
  ####################
  #..............#####
  #..............#####
  +..............#####
  #..............#####
  #..............#####
  ####################
  ####################
  ####################
  ####################
  ####################`;
const [EAST, WEST] = [{ move: RIGHT }, { move: LEFT }];
const post = (kind: string, followers: string[]) => ({ x: 12, y: 7, kind, followers });

function inHall(layout, staging = {}) {
  const stage = scene([PORCH, HALL], { layout, ...staging });
  stage.until('roomEntered', EAST);
  return stage;
}

function slay({ room, play }, count = Infinity) {
  for (const enemy of room.enemies.filter(({ pose }) => pose !== 'hidden').slice(0, count)) enemy.hp = 0;
  play(1);
}

describe('a squad', () => {
  test('stands with its front towards the door, and wakes as one', () => {
    const { room, until, saw } = inHall({ enemies: [post('slinger', ['slinger', 'sentinel'])] });
    expect(room.enemies.toSorted((a, b) => a.x - b.x)[0].kind).toBe('sentinel');
    room.enemies[2].x = 14.5;
    room.enemies[2].y = 5.5;
    until('woke', EAST);
    expect(saw('woke')).toHaveLength(3);
  });

  test.each([1, 9])('takes turns on floor %d', (depth) => {
    const { run, room, play, until, saw } = inHall({ enemies: [post('rat', Array(7).fill('rat'))] }, { depth });
    run.invulnerable = true;
    until('woke', EAST);
    let most = 0;
    play(900, () => {
      most = Math.max(most, room.enemies.filter(({ mode }) => mode === 'windup' || mode === 'attack').length);
      return {};
    });
    const starts = saw('windup').map(({ tick }) => tick);
    expect(most).toBe(attackersAtOnce(depth));
    expect(Math.min(...starts.slice(1).map((tick, n) => tick - starts[n]))).toBeGreaterThanOrEqual(8);
  });
});

describe('leaving a fight is no free reset', () => {
  test('the squad is whole again at its post, and its relief is worth nothing', () => {
    const stage = inHall({ enemies: [post('beetle', ['rat', 'rat'])] });
    const { run, until } = stage;
    const posted = stage.room.enemies.map(({ kind, x, y, hp }) => ({ kind, x, y, hp }));
    Object.assign(stage.room.enemies[0], { hp: 1, x: 3.5 });
    stage.room.enemies[2].hp = 0;
    until('roomEntered', WEST);
    until('roomEntered', EAST);
    expect(stage.room.enemies).toMatchObject(posted);
    const { score } = run;
    stage.room.enemies[2].hp = 0;
    stage.play(1);
    expect(run.score).toBe(score);
  });

  test('in a fight, a door takes a push that a stray step does not give', () => {
    const { run, hero, room, play, until } = inHall({ enemies: [post('beetle', [])] });
    room.enemies[0].mode = 'chase';
    until(() => hero.x < 1, WEST);
    play(10, WEST);
    expect(run.room).toBe(1);
    expect(until('roomEntered', WEST)).toBeLessThan(5);
  });

  test('a squad that was wiped out stays dead', () => {
    const stage = inHall({ enemies: [post('rat', ['rat'])] });
    slay(stage, 1);
    slay(stage);
    stage.until('roomEntered', WEST);
    expect(stage.run.rooms[1].enemies).toEqual([]);
  });

  test('the grace of arrival ends with an attack, and stepping out and in does not renew it', () => {
    const { hero, play, until } = inHall({});
    expect(hero.grace).toBeGreaterThan(40);
    play(1, { attack: true });
    expect(hero.grace).toBe(0);
    until('roomEntered', WEST);
    until('roomEntered', EAST);
    expect(hero.grace).toBe(0);
  });

  test('stepping out and in for a minute, striking all the while, wins nothing', () => {
    const { run, play } = inHall({ enemies: [{ ...post('sentinel', ['boneling', 'slinger']), x: 6 }] }, { depth: 8 });
    play(3600, () => ({
      attack: true,
      move: run.room === 0 ? RIGHT : run.tick % 50 === 0 || run.hero.x < 1.4 ? LEFT : { x: 0, y: 0 },
    }));
    expect(run.rooms[1].enemies.length + run.rooms[1].fallen.length).toBe(3);
  });
});

describe('nowhere is safe for good', () => {
  const HOLE = '############ #####......# #####......# #@.......e.# #####......# #####......# ############';

  test('a boss that does not fit down a hole batters its way in', () => {
    const { room, enemy, until } = scene(HOLE, { e: 'ratKing' });
    Object.assign(enemy, { mode: 'chase', timer: 600 });
    until(() => enemy.x < 3.5);
    expect(room.rubble.length).toBeGreaterThan(2);
  });

  test('one who cannot cross a chasm backs out of a thrown weapon’s reach', () => {
    const { hero, enemy, until } = scene(strip('@::e.........'), { e: 'boneling' });
    until(() => distance(hero, enemy) > 7);
    expect(enemy.hp).toBe(enemy.maxHp);
  });
});

test('no attack has a range beyond the screen, and up to the summit none costs over a heart and a half', () => {
  const attacks = Object.values(CREATURES).flatMap(({ attacks }) => attacks);
  expect(Math.max(...attacks.map(({ range }) => range))).toBeLessThanOrEqual(SCREEN_REACH);
  expect(Math.max(leastDamage(SUMMIT), ...attacks.map(({ damage }) => damage))).toBe(3);
});

test('a slinger learns to throw three at once from floor 3', () => {
  const thrown = [2, 3].map((depth) => {
    const { run, until, saw } = scene(strip('@....e'), { e: 'slinger', depth });
    run.invulnerable = true;
    until(() => saw('windup').length === 3);
    return saw('shot').length;
  });
  expect(thrown).toEqual([2, 4]);
});

describe('a raid', () => {
  const RAIDED = { enemies: [post('rat', ['rat', 'rat', 'rat'])], raids: [['slinger', 'rat']], reward: 'coins' };

  function raided() {
    const stage = inHall(RAIDED);
    stage.run.invulnerable = true;
    stage.until('woke', EAST);
    stage.play(30);
    expect(stage.saw('raidBegan')).toEqual([]);
    slay(stage, 3);
    return stage;
  }

  test('digs in as the squads fall, in plain view, and its wave comes down the tunnel', () => {
    const stage = raided();
    const { room, until, saw } = stage;
    const [began] = saw('raidBegan');
    expect(until(() => room.enemies.some(({ kind }) => kind === 'slinger'))).toBeGreaterThanOrEqual(60);
    const slinger = room.enemies.find(({ kind }) => kind === 'slinger');
    expect([slinger.x, slinger.y]).toEqual([began.x, began.y]);
    expect(room.rubble.length).toBeGreaterThanOrEqual(4);
    expect(room.rubble.filter(({ x, y }) => room.sight[y * room.width + x] === 0)).toEqual([]);
    until(() => saw('windup').some(({ kind }) => kind === 'slinger'));
  });

  test('holds the reward back until it is beaten', () => {
    const stage = raided();
    slay(stage);
    stage.until(() => stage.room.raids.length === 0);
    expect(stage.saw('cleared')).toEqual([]);
    for (const enemy of stage.room.enemies) enemy.hp = 0;
    stage.play(1);
    expect(stage.saw('cleared')).toHaveLength(1);
  });

  test('is not called off by leaving', () => {
    const { run, hero, until } = raided();
    hero.x = 1.5;
    until('roomEntered', WEST);
    expect(run.rooms[1].enemies.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['raider', 'slinger']));
  });
});

describe('a cleared room', () => {
  function cleared(reward: string) {
    const stage = inHall({ enemies: [post('rat', [])], reward });
    stage.hero.charges = 0;
    slay(stage);
    return stage;
  }

  test.each(['relic', 'gem'])('raises three pedestals beside the hero for a %s, and fills the charges', (reward) => {
    const { hero, room } = cleared(reward);
    expect(room.offers.map(({ goods }) => goods.type)).toEqual(Array(3).fill(reward));
    expect(Math.max(...room.offers.map((offer) => distance(offer, hero)))).toBeLessThan(4);
    expect(hero.charges).toBe(3);
  });

  test('pays coins or hearts, once', () => {
    const [coins, hearts] = ['coins', 'hearts'].map(cleared);
    hearts.hero.hp = 1;
    for (const stage of [coins, hearts]) stage.play(200);
    expect([coins.hero.coins >= 30, hearts.hero.hp, coins.saw('cleared').length]).toEqual([true, 5, 1]);
  });

  test('gives gems that add up', () => {
    const { run, hero, room, play } = cleared('gem');
    hero.gems.ruby = 1;
    room.offers[0].goods.id = 'ruby';
    run.phase = 'choosing';
    play(1, { choose: 0 });
    expect([statOf(hero, 'damage'), room.offers]).toEqual([1.25, []]);
  });
});
