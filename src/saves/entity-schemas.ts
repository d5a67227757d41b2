import * as v from 'valibot';
import { CAUSE_IDS } from '../content/causes.ts';
import type { EnemyKind } from '../content/creatures.ts';
import { CREATURES, type CreatureKind } from '../content/creatures.ts';
import { ELITE_TRAITS } from '../content/elites.ts';
import { ENEMIES } from '../content/enemies.ts';
import { FIRST_HERO, HERO_KINDS } from '../content/heroes.ts';
import { HAZARD_KINDS, SHOT_KINDS } from '../content/missiles.ts';
import { POCKET_KINDS } from '../content/props.ts';
import { RELIC_IDS } from '../content/relics.ts';
import { GEM_IDS } from '../content/rewards.ts';
import { STATUS_KINDS } from '../content/statuses.ts';
import { TRAP_KINDS } from '../content/traps.ts';
import { WEAPON_IDS } from '../content/weapons.ts';
import { STILL } from '../core/vector.ts';
import {
  amount,
  between,
  count,
  countdown,
  flag,
  length,
  listOf,
  onTile,
  orElse,
  point,
  vector,
  whole,
} from './values.ts';

// One schema for each type in rules/entities.ts.

/** Of hearts and of dig charges, each of which is drawn. */
const MOST_DRAWN = 200;
const LARGEST_BODY = 8;

export const weapon = v.picklist(WEAPON_IDS);
const relic = v.picklist(RELIC_IDS);
const gem = v.picklist(GEM_IDS);
const creature = v.picklist(Object.keys(CREATURES) as CreatureKind[]);
const post = v.object({ ...point, squad: count });
const ids = v.array(v.number());
const heading = v.object({ x: between(-2, 2), y: between(-2, 2) });
const entity = { id: count, ...point, radius: between(0, LARGEST_BODY) };
const elite = v.nullable(v.picklist(ELITE_TRAITS));
export const cause = v.picklist(CAUSE_IDS);
const source = v.object({ owner: v.number(), cause, elite, damage: amount, deep: orElse(flag, false) });
const status = v.object({ kind: v.picklist(STATUS_KINDS), left: countdown, source });
const actor = {
  ...entity,
  facing: heading,
  hp: amount,
  maxHp: amount,
  push: vector,
  glide: orElse(vector, STILL),
  statuses: listOf(status),
};
const ageing = { age: amount, duration: amount };

const circle = v.object({ type: v.literal('circle'), ...point, radius: length });
const shape = v.variant('type', [
  circle,
  v.object({ type: v.literal('lane'), ...point, direction: heading, length, width: length }),
  v.object({ type: v.literal('arc'), ...point, direction: heading, radius: length, degrees: between(0, 360) }),
]);

export const hero = v.object({
  ...actor,
  kind: orElse(v.picklist(HERO_KINDS), FIRST_HERO),
  hp: whole(0, MOST_DRAWN),
  maxHp: whole(1, MOST_DRAWN),
  pose: v.picklist(['idle', 'walk', 'attack', 'dodge', 'dig', 'hurt', 'die']),
  busy: countdown,
  weapon,
  relics: v.pipe(v.array(relic), v.maxLength(RELIC_IDS.length)),
  tallies: v.record(relic, count),
  gems: orElse(v.record(gem, whole(0, MOST_DRAWN)), {}),
  coins: count,
  charges: between(0, MOST_DRAWN),
  maxCharges: whole(0, MOST_DRAWN),
  earning: orElse(flag, false),
  breath: orElse(countdown, 60),
  boring: orElse(flag, true),
  digsLeft: amount,
  footing: orElse(vector, STILL),
  airborne: orElse(count, 0),
  leaving: orElse(count, 0),
  mercy: countdown,
  grace: countdown,
  shell: flag,
  attackCooldown: countdown,
  dodgeCooldown: countdown,
  evaded: flag,
  struck: ids,
  pressed: v.object({ attack: countdown, dodge: countdown, dig: countdown, use: countdown }),
});

export const enemy = v.object({
  ...actor,
  kind: creature,
  elite,
  pose: v.picklist(['idle', 'walk', 'windup', 'attack', 'hidden', 'stunned']),
  mode: v.picklist(['asleep', 'chase', 'windup', 'attack', 'recover', 'stunned']),
  timer: countdown,
  attack: whole(-1, Number.MAX_SAFE_INTEGER),
  guarding: flag,
  phase: count,
  mercy: countdown,
  poise: countdown,
  struck: ids,
  detour: v.array(count),
  summoner: v.nullable(count),
  post: orElse(v.nullable(post), null),
  relief: orElse(flag, false),
});

export const shot = v.object({
  ...entity,
  ...ageing,
  kind: v.picklist(SHOT_KINDS),
  velocity: vector,
  height: point.y,
  flight: v.picklist(['straight', 'lobbed', 'thrown', 'returning']),
  source,
  bounces: count,
  seeks: flag,
  struck: ids,
});

export const telegraph = v.object({
  id: count,
  ...ageing,
  look: v.picklist(['strike', 'quake', 'aim', 'blast', 'summon']),
  shape,
  owner: v.nullable(count),
  impact: v.nullable(
    v.object({
      source,
      leaves: v.nullable(v.picklist(HAZARD_KINDS)),
      breaks: flag,
      topples: orElse(flag, false),
      scatters: v.nullable(v.picklist(SHOT_KINDS)),
    }),
  ),
});

export const hazard = v.object({
  id: count,
  ...ageing,
  kind: v.picklist(HAZARD_KINDS),
  shape: circle,
  drift: orElse(heading, STILL),
  source,
});

export const pickup = v.object({ ...entity, kind: v.picklist(['coin', 'heart', 'charge']), push: vector, age: amount });

export const chest = v.object({ id: count, ...onTile, open: flag, mimic: flag });

export const trap = v.object({
  ...onTile,
  kind: v.picklist(TRAP_KINDS),
  state: v.picklist(['idle', 'warn', 'active']),
  timer: v.number(),
});

export const offer = v.object({
  id: count,
  ...onTile,
  goods: v.variant('type', [
    v.object({ type: v.literal('relic'), id: relic }),
    v.object({ type: v.literal('weapon'), id: weapon }),
    v.object({ type: v.literal('gem'), id: gem }),
    v.object({ type: v.literal('heart') }),
  ]),
  price: count,
});

export const wave = v.array(v.picklist(Object.keys(ENEMIES) as EnemyKind[]));

export const fallen = v.object({ kind: creature, post });

export const raid = v.object({
  digger: v.nullable(count),
  route: v.array(count),
  start: vector,
  mouth: post,
  wave,
  timer: whole(0, 600),
});

export const fading = v.object({ tile: count, age: count });

export const spill = v.object({
  kind: v.picklist(POCKET_KINDS),
  found: v.array(count),
  passed: count,
  left: count,
  age: count,
});
