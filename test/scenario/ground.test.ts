import { describe, expect, test } from 'vitest';
import { fromTower } from '../../src/rules/combat/sources.ts';
import { afflict } from '../../src/rules/combat/statuses.ts';
import { DOWN, LEFT, RIGHT, rowsOf, STRIKE, scene, strip } from '../support/scene.ts';

const EAST = { move: RIGHT };
const statusesOf = ({ statuses }) => statuses.map(({ kind }) => kind);
const light = ({ run }, actor) => afflict(actor, { status: 'burning', steps: 120 }, fromTower(run, 'flames'));

/** The steps that the hero, or else a boneling, takes to cross six tiles of a ground. */
function crossing(glyph: string, who: string) {
  const stage = scene(strip(`@${glyph.repeat(6)}.${who === 'hero' ? '' : 'e'}`), { e: who });
  if (who === 'hero') return stage.until(() => stage.hero.x > 8, EAST);
  stage.enemy.mode = 'chase';
  stage.enemy.timer = 1000;
  return stage.until(() => stage.enemy.x < 4.5);
}

describe('water', () => {
  test.each(['hero', 'boneling'])('slows the %s', (who) => {
    expect(crossing('~', who) / crossing('.', who)).toBeGreaterThan(1.4);
  });

  test('does not slow a flier', () => {
    expect(crossing('~', 'bat')).toBe(crossing('.', 'bat'));
  });

  test('puts out fire, and keeps it off for a while', () => {
    const stage = scene(strip('@~..o'));
    const { hero, dummies, until, play } = stage;
    for (const actor of [hero, dummies[0]]) light(stage, actor);
    dummies[0].x = 2.5;
    until(() => hero.x > 2.1, EAST);
    play(1);
    for (const actor of [hero, dummies[0]]) light(stage, actor);
    expect([hero, dummies[0]].map(statusesOf)).toEqual([['wet'], ['wet']]);
  });

  test('carries lightning to all in the pool, however far, and to nobody ashore', () => {
    const stage = scene(strip('@o~~~~~~~~o.....o'), { relics: ['stormJar'] });
    stage.hero.tallies.stormJar = 2;
    stage.hero.x = 2;
    Object.assign(stage.dummies[0], { x: 3.2 });
    Object.assign(stage.dummies[1], { x: 10.5 });
    stage.play(1, STRIKE);
    expect(stage.dents()).toEqual([18, 8, 0]);
  });

  test('freezes round one who is chilled', () => {
    const stage = scene(strip('@o~~~~~~'), { relics: ['frostMoss'], weapon: 'pike' });
    stage.dummies[0].x = 3.5;
    stage.play(1, STRIKE);
    stage.play(30);
    expect(stage.ground()[1]).toBe('#..---~~~#');
  });

  test('is walked round by enemies where that is quicker', () => {
    const { enemy, until } = scene('######## #@~~~~e# #......# ########', { e: 'boneling' });
    until(() => enemy.x < 4);
    expect(enemy.y).toBeGreaterThan(2);
  });
});

describe('a chasm', () => {
  test('costs the hero half a heart on any floor, and puts them back', () => {
    const { hero, until, wounds } = scene(strip('@.::.'), { depth: 14 });
    until('fell', EAST);
    expect([wounds(), hero.x]).toEqual([1, 2.5]);
  });

  test.each([
    ['one tile', '@:...', 0],
    ['not two', '@::..', 1],
  ])('is crossed by a dodge: %s', (_, drawing, falls) => {
    const { hero, play, saw } = scene(strip(drawing));
    hero.x = 1.9;
    play(1, { dodge: true, ...EAST });
    play(20);
    expect(saw('fell')).toHaveLength(falls);
  });

  test('swallows an enemy that is thrown in, whose coins are not lost', () => {
    const { run, hero, dummies, play, saw } = scene(strip('@o:::'));
    dummies[0].kind = 'mimic';
    play(1, { dig: true });
    play(120);
    expect([saw('fell').length, run.kills, saw('hit').at(-1).cause]).toEqual([1, 1, 'chasm']);
    expect(hero.coins).toBeGreaterThanOrEqual(3);
  });

  test('is flown over by a bat, shot over by a slinger, and walked round by a boneling', () => {
    const firstAttacks = ['bat', 'slinger', 'boneling'].map((e) => {
      const { enemy, until, saw } = scene('######### #@.:::.e# #..:::..# #.......# #########', { e });
      until('hurt');
      return [saw('fell').length, Math.round(saw('windup')[0].x), enemy.hp === enemy.maxHp];
    });
    expect(firstAttacks).toEqual([
      [0, 6, true],
      [0, 7, true],
      [0, 2, true],
    ]);
  });

  test('takes a beetle that charges past, while a rat pulls up at the brink', () => {
    const falls = ['beetle', 'rat'].map((e) => {
      const { play, until, saw } = scene('######## #::@.e.# #::....# ########', { e });
      until('windup');
      play(12, { move: DOWN });
      play(60);
      return saw('fell').length;
    });
    expect(falls).toEqual([1, 0]);
  });
});

describe('lava', () => {
  test('hurts the hero and sets them alight, which costs more unless they roll', () => {
    const wounds = [false, true].map((dodge) => {
      const stage = scene(strip('...@=='));
      stage.until('hurt', EAST);
      stage.play(20, { move: LEFT });
      expect(statusesOf(stage.hero)).toEqual(['burning']);
      stage.play(1, { dodge, move: LEFT });
      stage.play(300);
      return stage.wounds();
    });
    expect(wounds).toEqual([2, 1]);
  });

  test('burns an enemy that is thrown in, in its own name, but not a salamander', () => {
    const causes = ['rat', 'salamander'].map((kind) => {
      const { dummies, play, saw } = scene(strip('@o===='));
      dummies[0].kind = kind;
      play(1, STRIKE);
      play(35);
      return saw('hit').map(({ cause, damage }) => `${cause} ${damage}`);
    });
    expect(causes).toEqual([['hero 10', 'lava 26', 'lava 2'], ['hero 10']]);
  });
});

test('a salamander that is thrown deep into lava wades out, and is not left out of reach', () => {
  const { enemy, until } = scene('######### #@#===.e# #.#####.# #.......# #########', { e: 'salamander' });
  Object.assign(enemy, { x: 3.5, mode: 'chase' });
  expect(until(() => enemy.x > 6)).toBeLessThan(120);
});

describe('growth', () => {
  test('hides the hero from all but the nearest', () => {
    const { hero, enemy, play, until } = scene(strip('@,,,,,,e'), { e: 'slinger' });
    hero.x = 2.5;
    play(60);
    expect(enemy.mode).toBe('asleep');
    until('woke', EAST);
    expect(enemy.x - hero.x).toBeCloseTo(2.5, 0);
  });

  test('hides an enemy from automatic aim', () => {
    const aims = [',', '.'].map((glyph) => {
      const stage = scene(strip(`o${glyph}...@..`), { weapon: 'disc' });
      stage.dummies[0].x = 2.5;
      stage.play(1, { attack: true });
      return stage.saw('attack')[0].direction.x;
    });
    expect(aims).toEqual([1, -1]);
  });

  test('is cut by a blow', () => {
    const stage = scene(strip(',@,,,,'));
    stage.play(1, STRIKE);
    expect(stage.ground()[1]).toBe('#,...,,#');
  });

  test('carries fire, which hurts whoever is in it, stops at a gap, and leaves ash', () => {
    const stage = scene(strip('@.o,,,,o.,'));
    const [torch, victim] = stage.dummies;
    torch.x = 4.5;
    victim.x = 7.5;
    light(stage, torch);
    const { revision, costRevision } = stage.room;
    stage.play(24);
    expect(stage.ground()[1]).toBe('#...**,,..,#');
    stage.play(200);
    expect(stage.ground()[1]).toBe('#...;;;;..,#');
    expect(stage.dents()[1]).toBeGreaterThanOrEqual(28);
    // Nothing that is done for the whole room is done again.
    expect(stage.room).toMatchObject({ revision, costRevision });
  });

  test('that has just caught gives the hero 400 ms to get out', () => {
    const stage = scene(strip('o,,@'));
    stage.hero.x = 3.5;
    stage.dummies[0].x = 2.3;
    light(stage, stage.dummies[0]);
    stage.until(() => stage.ground()[1][3] === '*');
    expect(stage.until('hurt')).toBeGreaterThanOrEqual(24);
  });
});

describe('ice', () => {
  test('slides the hero on after they let go', () => {
    const slides = ['-', '.'].map((glyph) => {
      const { hero, play } = scene(strip(`@${glyph.repeat(9)}`));
      play(30, EAST);
      const { x } = hero;
      play(90);
      return Math.round(10 * (hero.x - x)) / 10;
    });
    expect(slides).toEqual([1.4, 0]);
  });

  test('doubles knock-back', () => {
    const [onIce, onStone] = ['-', '.'].map((glyph) => {
      const { hero, dummies, play } = scene(strip(`@o${glyph.repeat(6)}`));
      [hero.x, dummies[0].x] = [2.4, 3.5];
      play(1, STRIKE);
      play(60);
      return dummies[0].x - 3.5;
    });
    expect(onIce / onStone).toBeCloseTo(2, 0);
  });

  test('melts under fire, which that puts out', () => {
    const stage = scene(strip('@o---'));
    stage.dummies[0].x = 4.5;
    light(stage, stage.dummies[0]);
    stage.play(10);
    expect([stage.ground()[1], statusesOf(stage.dummies[0])]).toEqual(['#..-~-#', ['wet']]);
  });
});

test('paving brings a worm up, where it can be hit', () => {
  const { hero, enemy, until, ground } = scene(strip('@%%%%..e'), { e: 'worm' });
  hero.x = 2.5;
  until(() => enemy.pose === 'hidden');
  until(() => enemy.pose === 'walk');
  expect([Math.floor(enemy.x), ground()]).toEqual([5, rowsOf(strip('.____...'))]);
});

test('stepping off ice moves nobody twice', () => {
  const { hero, play } = scene(strip('@---......'));
  let [last, longest] = [hero.x, 0];
  play(70, () => {
    [last, longest] = [hero.x, Math.max(longest, hero.x - last)];
    return EAST;
  });
  expect(longest).toBeCloseTo(6.4 / 60);
});
