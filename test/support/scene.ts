import type { BiomeName } from '../../src/content/biomes.ts';
import type { CreatureKind } from '../../src/content/creatures.ts';
import type { EliteTrait } from '../../src/content/elites.ts';
import { GROUND_GLYPHS, Ground } from '../../src/content/ground.ts';
import type { RelicId } from '../../src/content/relics.ts';
import type { RoomKind } from '../../src/content/room-kinds.ts';
import type { WeaponId } from '../../src/content/weapons.ts';
import { GLYPHS, Tile, toRows } from '../../src/core/grid.ts';
import { SIDES } from '../../src/core/sides.ts';
import { centreOf } from '../../src/core/vector.ts';
import type { Room } from '../../src/generator/layout.ts';
import { spawnEnemy } from '../../src/rules/enemies/spawn.ts';
import { IDLE, type Intent } from '../../src/rules/intent.ts';
import { createRun, enterFloor } from '../../src/rules/run.ts';
import { roomOf } from '../../src/rules/state.ts';
import { giveRelic } from '../../src/rules/stats.ts';
import { step } from '../../src/rules/step.ts';

export const [UP, LEFT, RIGHT, DOWN] = SIDES.map(({ dx, dy }) => ({ x: dx, y: dy }));
export const STRIKE = { attack: true, aim: RIGHT };

interface Staging {
  /** What each `e` is. */
  e?: CreatureKind;
  elite?: EliteTrait;
  weapon?: WeaponId;
  relics?: RelicId[];
  biome?: BiomeName;
  depth?: number;
  kind?: RoomKind;
  /** More of the last room's layout: its squads, raids or reward. */
  layout?: Partial<Room>;
}

type Script = Partial<Intent> | (() => Partial<Intent>);

const GROUND = {
  '~': Ground.Water,
  ':': Ground.Chasm,
  '=': Ground.Lava,
  ',': Ground.Growth,
  '-': Ground.Ice,
  '%': Ground.Paving,
};
const PROPS = { I: 'pillar', K: 'keg', B: 'barrel', U: 'urn', S: 'sack' };
const POCKETS = { W: 'water', L: 'lava', G: 'gas' };
const SOLID = { $: Tile.Wall, W: Tile.Wall, L: Tile.Wall, G: Tile.Wall, M: Tile.Chest };
const DUMMY_HEALTH = 1000;
const PATIENCE = 3600;

export function rowsOf(drawing: string) {
  return drawing.trim().split(/\s+/);
}

/** One row of tiles, with walls all round. */
export function strip(middle: string) {
  const wall = '#'.repeat(middle.length + 2);
  return `${wall} #${middle}# ${wall}`;
}

function find(rows: string[], glyphs: string) {
  return rows.flatMap((row, y) => [...row].flatMap((glyph, x) => (glyphs.includes(glyph) ? [{ x, y }] : [])));
}

function named(rows: string[], kinds: Record<string, string>) {
  return find(rows, Object.keys(kinds).join('')).map((at) => ({ ...at, kind: kinds[rows[at.y][at.x]] }));
}

function layoutOf(rows: string[], kind: RoomKind, x: number) {
  const doors = find(rows, '+').map((at) => ({ ...at, width: 1, height: 1, side: at.x === 0 ? 'W' : 'E' }));
  return {
    seed: 'scene',
    style: 'tunnels',
    kind,
    cell: { x, y: 0 },
    mask: SIDES.reduce((mask, { name, bit }) => (doors.some(({ side }) => side === name) ? mask | bit : mask), 0),
    width: rows[0].length,
    height: rows.length,
    tiles: [...rows.join('')].map(
      (glyph) => SOLID[glyph] ?? (GLYPHS.includes(glyph) ? GLYPHS.indexOf(glyph) : Tile.Floor),
    ),
    ground: [...rows.join('')].map((glyph) => GROUND[glyph] ?? Ground.Plain),
    props: named(rows, PROPS),
    pockets: named(rows, POCKETS),
    raids: [],
    reward: null,
    doors,
    enemies: [],
    chests: find(rows, 'CM'),
    traps: find(rows, '^'),
    torches: [],
    ore: find(rows, '$'),
    pedestals: find(rows, '_'),
    landing: find(rows, '@')[0] ?? find(rows, '>')[0] ?? null,
  };
}

/**
 * A run in rooms that are drawn in text, side by side from west to east. `kind` is that of the last.
 *
 *     #  wall    $  ore      C  chest    @  the hero   e  a sleeping enemy
 *     .  floor   ^  trap     M  mimic    _  pedestal   o  a dummy: awake, sturdy and harmless
 *     +  door    >  stairs
 *
 *     ~  water   :  chasm    =  lava     ,  growth     -  ice     %  paving
 *     I  pillar  K  keg      B  barrel   U  urn        S  sack    W L G  a wall that holds water, lava or gas
 */
export function scene(drawings: string | string[], staging: Staging = {}) {
  const { e = 'rat', elite, weapon, relics = [], biome = 'cellars', depth = 1, kind = 'fight' } = staging;
  const plans = [drawings].flat().map(rowsOf);
  const run = createRun({ seed: 'scene', weapon, depth });
  for (const relic of relics) giveRelic(run, relic);
  const rooms = plans.map((rows, x) => layoutOf(rows, x === 0 ? 'start' : x === plans.length - 1 ? kind : 'fight', x));
  Object.assign(rooms.at(-1), staging.layout);
  enterFloor(run, { seed: 'scene', depth, biome, start: 0, exit: rooms.length - 1, rooms });
  const { hero } = run;
  hero.grace = 0;
  hero.facing = RIGHT;

  const enemies = [];
  const dummies = [];
  for (const [index, rows] of plans.entries()) {
    const room = run.rooms[index];
    for (const chest of room.chests) chest.mimic = rows[chest.y][chest.x] === 'M';
    for (const at of find(rows, 'e')) enemies.push(spawnEnemy(run, room, { kind: e, at: centreOf(at), elite }));
    for (const at of find(rows, 'o')) {
      const idle = { mode: 'recover', timer: 1e6, poise: 1e6, hp: DUMMY_HEALTH, maxHp: DUMMY_HEALTH };
      dummies.push(Object.assign(spawnEnemy(run, room, { kind: 'rat', at: centreOf(at) }), idle));
    }
  }

  const events = [];
  const advance = (script: Script) => {
    const happened = step(run, { ...IDLE, ...(typeof script === 'function' ? script() : script) });
    events.push(...happened.map((event) => ({ ...event, tick: run.tick })));
    return happened;
  };
  return {
    run,
    hero,
    enemies,
    enemy: enemies[0],
    dummies,
    get room() {
      return roomOf(run);
    },
    /** Plays a number of steps. */
    play(steps: number, script: Script = {}) {
      for (let n = 0; n < steps; n++) advance(script);
    },
    /** Plays until an event of that type comes, or a condition holds, and returns the steps taken. */
    until(goal: string | (() => unknown), script: Script = {}) {
      for (let steps = 1; steps <= PATIENCE; steps++) {
        const happened = advance(script);
        if (typeof goal === 'string' ? happened.some(({ type }) => type === goal) : goal()) return steps;
      }
      throw new Error(`A minute passed without ${goal}`);
    },
    /** Every event of that type so far, each with its tick. */
    saw: (type: string) => events.filter((event) => event.type === type),
    /** The health that the hero has lost. */
    wounds: () => hero.maxHp - hero.hp,
    /** The health that each dummy has lost. */
    dents: () => dummies.map(({ hp }) => DUMMY_HEALTH - hp),
    /** The present room's ground, in the letters of a save, with its walls. */
    ground() {
      const room = roomOf(run);
      const tiles = room.ground.map((ground, tile) => (room.tiles[tile] === Tile.Wall ? GROUND_GLYPHS.length : ground));
      return toRows({ ...room, tiles }, `${GROUND_GLYPHS}#`);
    },
    /** The present room's tiles, with the hero. */
    picture() {
      const rows = toRows(roomOf(run)).map((row) => [...row]);
      rows[Math.floor(hero.y)][Math.floor(hero.x)] = '@';
      return rows.map((row) => row.join(''));
    },
  };
}

/** The same scene twice: without a relic, and with it. */
export function withAndWithout(relic: RelicId, drawing: string | string[], staging: Staging = {}) {
  const { relics = [] } = staging;
  return [scene(drawing, staging), scene(drawing, { ...staging, relics: [...relics, relic] })];
}
