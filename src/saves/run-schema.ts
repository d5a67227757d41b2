import * as v from 'valibot';
import { BIOME_NAMES } from '../content/biomes.ts';
import { isInside } from '../core/grid.ts';
import { type Run, roomOf } from '../rules/state.ts';
import { cause, hazard, hero, shot, telegraph } from './entity-schemas.ts';
import { packRoom, room } from './room-schema.ts';
import { between, count, countdown, depth, flag, orElse, seed, words } from './values.ts';

const fraction = between(0, 1);
/** The carry of an alea stream is below its multiplier. */
const stream = v.object({ c: between(0, 2_091_640), s0: fraction, s1: fraction, s2: fraction });

const runFields = v.object({
  seed,
  depth,
  biome: v.picklist(BIOME_NAMES),
  phase: v.picklist(['climbing', 'playing', 'choosing', 'dead']),
  tick: count,
  hitStop: countdown,
  lull: orElse(countdown, 0),
  hero,
  rooms: v.array(room),
  room: count,
  exit: count,
  shots: v.array(shot),
  telegraphs: v.array(telegraph),
  hazards: v.array(hazard),
  prompt: v.nullable(v.picklist(['offer', 'stairs'])),
  score: count,
  kills: count,
  killedBy: v.nullable(words),
  killer: orElse(v.nullable(cause), null),
  invulnerable: flag,
  nextId: count,
  random: v.object({ combat: stream, loot: stream }),
});

type Whole<T> = T extends object ? { [Key in keyof T]-?: Whole<T[Key]> } : T;
type Fits<Narrow extends Wide, Wide> = Narrow;
type Read = Whole<v.InferOutput<typeof runFields>>;

/** Stops compiling when `Run` and its schema differ in any field, at any depth. See docs/saves.md for what to do. */
export type SchemaMatchesState = [Fits<Read, Whole<Run>>, Fits<Whole<Run>, Read>];

export const run = v.pipe(
  runFields,
  v.check(({ phase, hero }) => phase !== 'dead' && hero.hp > 0, 'is over'),
  v.check(({ rooms, exit }) => exit < rooms.length, 'has no exit'),
  v.check(
    ({ rooms, room, hero }) => room < rooms.length && isInside(rooms[room], hero.x, hero.y),
    'has its hero in no room',
  ),
);

export function packRun(state: Run): v.InferInput<typeof run> {
  return { ...state, rooms: state.rooms.map(packRoom) };
}

/** Whether a save of this state would open. Of the rooms it looks only at the present one, as the others stand still. */
export function isSound(state: Run): boolean {
  return v.is(run, packRun({ ...state, rooms: [roomOf(state)], room: 0, exit: 0 }));
}
