import { biomeAt } from '../content/biomes.ts';
import type { HeroKind } from '../content/heroes.ts';
import { FIRST_HERO, HEROES } from '../content/heroes.ts';
import type { WeaponId } from '../content/weapons.ts';
import { createRandomState } from '../core/random.ts';
import { STILL } from '../core/vector.ts';
import type { Floor } from '../generator/layout.ts';
import { answerMoments } from './combat/reactions.ts';
import { HERO_ID } from './combat/sources.ts';
import type { Hero } from './entities.ts';
import { furnish } from './room/furnish.ts';
import type { Run } from './state.ts';
import { placeHero } from './travel.ts';
import { worldOf } from './world.ts';

export interface RunOptions {
  seed: string;
  hero?: HeroKind;
  weapon?: WeaponId;
  depth?: number;
}

function createHero(kind: HeroKind, weapon: WeaponId): Hero {
  const { radius, stats } = HEROES[kind];
  return {
    id: HERO_ID,
    x: 0,
    y: 0,
    kind,
    radius,
    facing: { x: 0, y: 1 },
    push: { ...STILL },
    hp: stats.health,
    maxHp: stats.health,
    glide: { ...STILL },
    statuses: [],
    pose: 'idle',
    busy: 0,
    weapon,
    relics: [],
    tallies: {},
    gems: {},
    coins: 0,
    charges: stats.charges,
    maxCharges: stats.charges,
    earning: false,
    breath: 0,
    boring: false,
    digsLeft: 0,
    footing: { x: 0, y: 0 },
    airborne: 0,
    leaving: 0,
    mercy: 0,
    grace: 0,
    shell: false,
    attackCooldown: 0,
    dodgeCooldown: 0,
    evaded: false,
    struck: [],
    pressed: { attack: 0, dodge: 0, dig: 0, use: 0 },
  };
}

/** A run that waits for its first floor. */
export function createRun({ seed, hero = FIRST_HERO, weapon = 'shovel', depth = 1 }: RunOptions): Run {
  return {
    seed,
    depth,
    biome: biomeAt(depth),
    phase: 'climbing',
    tick: 0,
    hitStop: 0,
    lull: 0,
    hero: createHero(hero, weapon),
    rooms: [],
    room: 0,
    exit: 0,
    shots: [],
    telegraphs: [],
    hazards: [],
    prompt: null,
    score: 0,
    kills: 0,
    killedBy: null,
    killer: null,
    invulnerable: false,
    nextId: HERO_ID + 1,
    random: { combat: createRandomState(seed, 'combat'), loot: createRandomState(seed, 'loot') },
  };
}

/** Replaces the run's floor, and stands the hero on its landing. The floor itself is left as it is. */
export function enterFloor(run: Run, floor: Floor): void {
  run.depth = floor.depth;
  run.biome = floor.biome;
  run.rooms = floor.rooms.map((layout) => furnish(run, layout));
  run.room = floor.start;
  run.exit = floor.exit;
  run.phase = 'playing';
  placeHero(run, floor.start);
  answerMoments({ ...worldOf(run), moments: [{ trigger: 'floor', at: run.hero }] });
}
