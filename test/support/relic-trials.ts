import type { RelicId } from '../../src/content/relics.ts';
import { LEFT, RIGHT, STRIKE, type scene } from './scene.ts';

type Stage = ReturnType<typeof scene>;

/** One scene, played without a relic and then holding it, and what comes of each. */
interface Trial {
  drawing: string;
  staging?: Parameters<typeof scene>[1];
  act(stage: Stage): unknown;
  without: unknown;
  holding: unknown;
}

const AT_BAY = '#### #@o# ####';
const CORRIDOR = '############ #@.........# ############';
const AMBUSH = '######### #@#.o...# #########';
const AMBUSHED = '######### #@....e.# #########';

/** Attacks so many times, lets all settle, and gives the damage to each dummy. */
const strike = (times: number) => (stage: Stage) => {
  stage.until(() => stage.saw('attack').length === times, STRIKE);
  stage.play(200);
  return stage.dents();
};

/** Presses a button while heading right, and gives the damage to each dummy. */
const press = (button: 'dig' | 'dodge') => (stage: Stage) => {
  stage.play(1, { [button]: true, move: RIGHT });
  stage.play(40);
  return stage.dents();
};

function slayFirst(stage: Stage) {
  stage.dummies[0].hp = 1;
  return strike(1)(stage).slice(1);
}

const hearts = ({ room }: Stage) => room.pickups.filter(({ kind }) => kind === 'heart').length;

export const TRIALS: Record<RelicId, Trial> = {
  whetstone: { drawing: AT_BAY, act: strike(1), without: [10], holding: [13] },
  quickPaws: {
    drawing: CORRIDOR,
    act({ play, saw }) {
      play(80, STRIKE);
      return saw('attack').length;
    },
    without: 4,
    holding: 5,
  },
  trailBoots: {
    drawing: CORRIDOR,
    act: ({ hero, until }) => until(() => hero.x > 8.9, { move: RIGHT }),
    without: 70,
    holding: 60,
  },
  longHandle: {
    drawing: '######## #@...o.# ########',
    staging: { weapon: 'pike' },
    act: strike(1),
    without: [0],
    holding: [14],
  },
  oakHeart: { drawing: CORRIDOR, act: ({ hero }) => [hero.hp, hero.maxHp], without: [10, 10], holding: [12, 12] },
  deepPockets: {
    drawing: '############### #@#.#.#.#.#.#.# ###############',
    act({ until, saw }) {
      until('refused', { dig: true, move: RIGHT });
      return saw('dug').length;
    },
    without: 3,
    holding: 5,
  },
  emberTip: { drawing: AT_BAY, act: strike(1), without: [10], holding: [18] },
  frostMoss: {
    drawing: '###### #@e..# ######',
    staging: { e: 'beetle' },
    act({ play, until }) {
      until('windup');
      play(1, STRIKE);
      return until('strike');
    },
    without: 44,
    holding: 64,
  },
  stormJar: {
    drawing: '############ #.....@o#### #o..o...#### ############',
    act: strike(3),
    without: [30, 0, 0],
    holding: [30, 8, 8],
  },
  powderKeg: { drawing: '####### #@o.o.# #######', act: slayFirst, without: [0], holding: [10] },
  wishbone: { drawing: '######### #@o....o# #########', act: slayFirst, without: [0], holding: [6] },
  moonSliver: { drawing: '######### #@..o.o.# #########', act: strike(3), without: [0, 0], holding: [8, 8] },
  leechTooth: {
    drawing: `${'#'.repeat(33)} #@${'o'.repeat(30)}# ${'#'.repeat(33)}`,
    act(stage) {
      for (const dummy of stage.dummies) dummy.hp = 0;
      stage.play(1);
      return hearts(stage);
    },
    without: 0,
    holding: 1,
  },
  cinderCloak: { drawing: '######## #@o....# ########', act: press('dodge'), without: [0], holding: [8] },
  hourglass: {
    drawing: AMBUSHED,
    staging: { e: 'bat' },
    act({ hero, enemy, play, until }) {
      until(() => enemy.mode === 'attack' && enemy.x - hero.x < 1.5);
      until('evade', { dodge: true, move: RIGHT });
      play(1);
      return enemy.mode;
    },
    without: 'attack',
    holding: 'stunned',
  },
  thornMail: {
    drawing: '####### #o....# #@^...# #######',
    act({ play, until, saw }) {
      play(9, { move: RIGHT });
      until('hurt');
      return saw('shot').length;
    },
    without: 0,
    holding: 10,
  },
  blastingCap: { drawing: AMBUSH, act: press('dig'), without: [14], holding: [30] },
  flintClaws: { drawing: '######### #@#...o.# #########', act: press('dig'), without: [0], holding: [10] },
  truffleSnout: {
    drawing: '####### #@$$$.# #######',
    act(stage) {
      press('dig')(stage);
      return hearts(stage);
    },
    without: 0,
    holding: 1,
  },
  snailShell: {
    drawing: AMBUSHED,
    staging: { e: 'slinger' },
    act({ until, saw, wounds }) {
      until(() => saw('shotEnded').length === 2);
      return wounds();
    },
    without: 2,
    holding: 1,
  },
  mirrorPlate: {
    drawing: AMBUSHED,
    staging: { e: 'slinger' },
    act({ run, hero, enemy, play, until }) {
      until(() => run.shots[0]?.x < hero.x + 1.5);
      play(1, STRIKE);
      play(40);
      return enemy.maxHp - enemy.hp;
    },
    without: 0,
    holding: 15,
  },
  ramHelm: { drawing: '######## #@.o...# ########', act: press('dodge'), without: [0], holding: [10] },
  lodestone: {
    drawing: '########## #@####o#o# #......### ##########',
    act({ hero, dummies, play }) {
      Object.assign(dummies[0], { kind: 'mimic', hp: 0 });
      play(120);
      return hero.coins;
    },
    without: 0,
    holding: 6,
  },
  phoenixFeather: {
    drawing: AMBUSHED,
    act({ run, hero, until }) {
      hero.hp = 1;
      until('hurt');
      return [run.phase, hero.hp];
    },
    without: ['dead', 0],
    holding: ['playing', 6],
  },
  velvetSlippers: {
    drawing: AMBUSHED,
    staging: { e: 'puffball' },
    act({ hero, enemy, until, saw }) {
      until(() => enemy.x - hero.x < 1.8, { move: RIGHT });
      const { mode } = enemy;
      until('hit', STRIKE);
      return [mode === 'asleep', saw('hit')[0].damage];
    },
    without: [false, 10],
    holding: [true, 30],
  },
  sledgeHead: {
    drawing: AT_BAY,
    act({ dummies, play, dents }) {
      play(1, STRIKE);
      play(10);
      return [dents(), dummies[0].mode];
    },
    without: [[10], 'recover'],
    holding: [[16], 'stunned'],
  },
  rubberSap: { drawing: '######## #o..@..# ########', act: strike(2), without: [0], holding: [4] },
  nutcracker: {
    drawing: AT_BAY,
    act(stage) {
      Object.assign(stage.dummies[0], { mode: 'stunned' });
      return strike(1)(stage);
    },
    without: [10],
    holding: [15],
  },
  ironSoles: {
    drawing: '#### #^@# ####',
    act({ play, wounds }) {
      play(60, { move: LEFT });
      return wounds();
    },
    without: 1,
    holding: 0,
  },
  dowsingRod: {
    drawing: '##### #@$.# #####',
    act: (stage) => press('dig')(stage) && press('dodge')(stage) && stage.hero.coins,
    without: 6,
    holding: 12,
  },
};
