import { describe, expect, test } from 'vitest';
import { TRAP_KINDS, TRAPS } from '../../src/content/traps.ts';
import { towards } from '../../src/core/vector.ts';
import { canTravel } from '../../src/rules/travel.ts';
import { LEFT, RIGHT, scene, UP } from '../support/scene.ts';

const PORCH = '#### #@.+ ####';
const [EAST, WEST] = [{ move: RIGHT }, { move: LEFT }];

describe('doors', () => {
  test('lead to the facing door in one step, and a room stays as it was left', () => {
    const stage = scene(['##C### #.@e.+ ######', '##### #...# +...# #####']);
    stage.until('chestOpened', { attack: true, aim: UP });
    stage.until('killed', { attack: true });
    stage.until('roomEntered', EAST);
    expect(stage.picture()).toEqual(['#####', '#...#', '+@..#', '#####']);
    stage.until('roomEntered', WEST);
    expect([stage.picture()[1], stage.room.enemies, stage.room.chests[0].open]).toEqual(['#...@+', [], true]);
  });

  test('are never taken by knock-back', () => {
    const { run, hero, play, until } = scene(['####### #e...@+ #######', '### +.# ###'], { e: 'slinger' });
    until('hurt');
    play(30);
    expect([Math.floor(hero.x), run.room]).toEqual([6, 0]);
  });

  test('wait for a kill made on the threshold to count', () => {
    const { run, hero, dummies, until } = scene(['##### #.o@+ #####', '### +.# ###']);
    Object.assign(dummies[0], { x: 3.1, hp: 1 });
    hero.x = 3.98;
    until('roomEntered', { ...EAST, attack: true, aim: LEFT });
    expect([run.kills, run.rooms[0].enemies]).toEqual([1, []]);
  });

  test('let nothing hit for the first 800 ms', () => {
    const { run, until } = scene([PORCH, '##### #eee# +.ee# #####'], { e: 'boneling' });
    run.invulnerable = true;
    until('roomEntered', EAST);
    expect(until('hurt')).toBeGreaterThanOrEqual(48);
  });
});

describe('the stairs room', () => {
  const STAIRS = `
    ############
    +.>........#
    ##########.#
    #e.........#
    ############`;

  test('seals until its last enemy, who comes to the hero, is dead', () => {
    const stage = scene([PORCH, STAIRS], { kind: 'stairs', e: 'slinger', weapon: 'disc' });
    stage.until('sealed', EAST);
    stage.play(20, WEST);
    stage.play(12, { ...EAST, use: true });
    expect([stage.run.room, stage.run.depth, canTravel(stage.run, 0)]).toEqual([1, 1, false]);
    stage.until('unsealed', { attack: true });
    stage.until('climbed', () => ({ move: towards(stage.hero, { x: 2.5, y: 1.5 }), use: true }));
    expect(stage.run).toMatchObject({ depth: 2, phase: 'climbing', score: 115 + stage.hero.coins });
  });

  test('is the only ordinary room that seals', () => {
    const stage = scene([PORCH, STAIRS], { kind: 'fight' });
    stage.until('roomEntered', EAST);
    expect(stage.room.sealed).toBe(false);
  });

  test('on floor 1,000,000 leads to the same floor again', () => {
    const { run, until } = scene('#### #@># ####', { depth: 1_000_000 });
    until('climbed', EAST);
    expect(run.depth).toBe(1_000_000);
  });
});

test('the map leads to any room seen, once no enemy is awake', () => {
  const { run, play, until } = scene([PORCH, '### +.+ ###', '####### +...e.+ #######', '### +.# ###']);
  until('woke', EAST);
  play(1, { travel: 0 });
  expect(run.room).toBe(2);
  until('killed', { attack: true });
  play(1, { travel: 3 });
  expect(run.room).toBe(2);
  play(1, { travel: 0 });
  expect(run.room).toBe(0);
});

test('a chest opens to a touch, and pays out once', () => {
  const { hero, play, saw } = scene('##### #@.C# #####');
  play(120, EAST);
  expect(saw('chestOpened')).toHaveLength(1);
  expect(hero.coins).toBeGreaterThanOrEqual(2);
});

test('a heart that is not needed stays for later', () => {
  const { hero, dummies, play, room } = scene('#### #@o# ####');
  Object.assign(dummies[0], { kind: 'ratKing', hp: 0 });
  play(60);
  expect(room.pickups.map(({ kind }) => kind)).toEqual(['heart', 'heart']);
  hero.hp = 8;
  play(30);
  expect([hero.hp, room.pickups.length]).toEqual([10, 1]);
});

describe('pedestals', () => {
  function browse(kind: string, drawing: string) {
    const stage = scene([PORCH, drawing], { kind });
    stage.until(() => stage.run.prompt === 'offer', EAST);
    stage.until(() => stage.run.phase === 'choosing', { use: true });
    return stage;
  }

  test('in a treasure room give one of three', () => {
    const { run, hero, room, play } = browse('treasure', '####### +.___.# #######');
    const offered = room.offers.map(({ goods }) => goods.id);
    expect(new Set(offered).size).toBe(3);
    play(1, { choose: 1 });
    expect([hero.relics, room.offers, run.phase]).toEqual([[offered[1]], [], 'playing']);
  });

  test('in a shop take coins, and refuse what cannot be paid for or used', () => {
    const { hero, room, play, saw } = browse('shop', '######## +.____.# ########');
    const [heart, relic, , weapon] = room.offers;
    hero.coins = relic.price - 1;
    hero.weapon = weapon.goods.id;
    for (const choose of [1, 0, 3]) play(1, { choose });
    expect(saw('refused').map(({ why }) => why)).toEqual(['tooDear', 'fullHealth', 'alreadyHeld']);
    hero.hp = 5;
    play(1, { choose: 0 });
    expect([hero.hp, hero.coins, room.offers.length]).toEqual([7, relic.price - 1 - heart.price, 3]);
  });
});

describe.each(TRAP_KINDS)('the trap %s', (kind) => {
  const { title, sprung, biomes } = TRAPS[kind];
  const [biome] = biomes;

  test('warns for 400 ms or more before it hurts', () => {
    const { room, hero, until, saw } = scene('#### #@^# ####', { biome });
    room.traps[0].timer = 10;
    hero.x = 2.5;
    until('hurt');
    expect(saw('hurt')[0].by).toBe(title);
    expect(saw('hurt')[0].tick - saw('trap')[0].tick).toBeGreaterThanOrEqual(24);
  });

  test('hurts enemies too', () => {
    const { room, dummies, until } = scene('###### #@.o^# ######', { biome });
    Object.assign(dummies[0], { x: 4.5, pose: 'walk' });
    until('hit');
    expect(room.traps[0].state).toBe('active');
  });

  test('has a safe moment even when it fills a corridor', () => {
    const { run, hero, room, until, wounds } = scene('######## #@..^..# ########', { biome });
    const [trap] = room.traps;
    until(() => run.tick > 300);
    until(() => (trap.timer > 20 || sprung) && trap.state === 'idle' && run.hazards.length === 0);
    until(() => hero.x > 6, EAST);
    expect(wounds()).toBe(0);
  });
});
