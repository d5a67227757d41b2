import type { CauseId } from '../content/causes.ts';
import type { CreatureKind, EnemyKind } from '../content/creatures.ts';
import type { EliteTrait } from '../content/elites.ts';
import type { HeroKind } from '../content/heroes.ts';
import type { HazardKind, ShotKind } from '../content/missiles.ts';
import type { PocketKind } from '../content/props.ts';
import type { RelicId } from '../content/relics.ts';
import type { GemId } from '../content/rewards.ts';
import type { StatusKind } from '../content/statuses.ts';
import type { TrapKind } from '../content/traps.ts';
import type { WeaponId } from '../content/weapons.ts';
import type { Point } from '../core/grid.ts';
import type { Vector } from '../core/vector.ts';
import type { Body, Circle, Shape } from './shapes.ts';

// Positions are in tiles, with fractions: the middle of tile (3, 4) is (3.5, 4.5). Times are in steps.

/** An id is never used twice in a run, so views can follow a thing from step to step. */
export interface Entity extends Body {
  id: number;
}

export interface Status {
  kind: StatusKind;
  /** Steps left. */
  left: number;
  source: Source;
}

export interface Actor extends Entity {
  /** Of length 1. */
  facing: Vector;
  hp: number;
  maxHp: number;
  /** Knock-back still to come, in tiles. */
  push: Vector;
  /** The velocity that ice will keep up, in tiles a second. */
  glide: Vector;
  statuses: Status[];
}

export type HeroPose = 'idle' | 'walk' | 'attack' | 'dodge' | 'dig' | 'hurt' | 'die';
export type Button = 'attack' | 'dodge' | 'dig' | 'use';

/** Health is in half hearts. */
export interface Hero extends Actor {
  kind: HeroKind;
  pose: HeroPose;
  /** Steps left of an attack, dodge or hurt pose. Underground: until letting go brings the hero up. */
  busy: number;
  weapon: WeaponId;
  relics: RelicId[];
  /** How often each counting relic's moment has come since it last fired. A spent relic keeps an entry too. */
  tallies: Partial<Record<RelicId, number>>;
  gems: Partial<Record<GemId, number>>;
  coins: number;
  /** Dig charges. An attack that lands adds a fraction of one. */
  charges: number;
  maxCharges: number;
  /** Whether the present attack has yet to refill anything. */
  earning: boolean;
  /** Steps left underground. */
  breath: number;
  /** Whether this dig is a tap at a wall, which goes straight through, and how many tiles it may still take. */
  boring: boolean;
  digsLeft: number;
  /** The last safe tile, where a fall ends. */
  footing: Point;
  /** Steps for which this dodge has been over a chasm. */
  airborne: number;
  /** Steps for which the hero has pushed out through a door. */
  leaving: number;
  /** Steps left untouchable after a hit, for which the hero blinks. */
  mercy: number;
  /** Steps left untouchable after a first arrival in a room, or an eruption. An attack or a dig ends it. */
  grace: number;
  /** Whether a shell will take the next hit. */
  shell: boolean;
  attackCooldown: number;
  dodgeCooldown: number;
  /** Whether this dodge has passed through an attack yet. */
  evaded: boolean;
  /** The enemies that this dodge has rammed. */
  struck: number[];
  /** Steps for which each press is still kept. */
  pressed: Record<Button, number>;
}

export type EnemyPose = 'idle' | 'walk' | 'windup' | 'attack' | 'hidden' | 'stunned';
export type EnemyMode = 'asleep' | 'chase' | 'windup' | 'attack' | 'recover' | 'stunned';

export interface Enemy extends Actor {
  kind: CreatureKind;
  elite: EliteTrait | null;
  /** A hidden enemy cannot be hit. */
  pose: EnemyPose;
  mode: EnemyMode;
  /** Steps left in this mode. In a chase: until it may attack. */
  timer: number;
  /** Which of its attacks it is making, or made last. */
  attack: number;
  /** Whether its shield is up, on the side that it faces. */
  guarding: boolean;
  /** How many of its creature's `phases` have begun. */
  phase: number;
  /** Steps until the ground can hurt it again. */
  mercy: number;
  /** Steps until a hit can stagger it again. */
  poise: number;
  /** The ids of those that the present attack has hit. */
  struck: number[];
  /** Tiles still to pass on a way round, the next one last. */
  detour: number[];
  /** The id of whoever called it up. It dies with them, and is worth nothing. */
  summoner: number | null;
  /** Its squad's id, and where it sleeps. */
  post: Post | null;
  /** It took a fallen squadmate's place, and is worth nothing. */
  relief: boolean;
}

export interface Post extends Point {
  squad: number;
}

/** Who deals a blow. */
export interface Source {
  /** The hero's blows spare the hero. All others hurt everyone but their owner. */
  owner: number;
  cause: CauseId;
  elite: EliteTrait | null;
  /** In half hearts, unless it is the hero's. */
  damage: number;
  /** Reaches a hero who is underground. */
  deep: boolean;
}

export interface Shot extends Entity {
  kind: ShotKind;
  /** In tiles a step. */
  velocity: Vector;
  /** How far above the ground to draw it, in tiles. */
  height: number;
  /** A lobbed shot touches nothing: its telegraph does the harm. */
  flight: 'straight' | 'lobbed' | 'thrown' | 'returning';
  age: number;
  duration: number;
  source: Source;
  bounces: number;
  /** Whether it bends towards the hero. */
  seeks: boolean;
  struck: number[];
}

/** What happens in a telegraph's area when its time is up. */
export interface Impact {
  source: Source;
  leaves: HazardKind | null;
  breaks: boolean;
  /** It is a pillar, which stuns and bridges. */
  topples: boolean;
  /** A ring of these flies out. */
  scatters: ShotKind | null;
}

/** What a marked area warns of: a blow, one that reaches underground, a shot's line, something landing, or something appearing. */
export type TelegraphLook = 'strike' | 'quake' | 'aim' | 'blast' | 'summon';

/** A marked area. Its progress is `age / duration`. */
export interface Telegraph {
  id: number;
  look: TelegraphLook;
  shape: Shape;
  age: number;
  duration: number;
  /** The enemy whose wind-up this shows, or null once a missile is on its way. */
  owner: number | null;
  impact: Impact | null;
}

/** Something harmful that lies on the ground until `age` reaches `duration`. */
export interface Hazard {
  id: number;
  kind: HazardKind;
  shape: Circle;
  /** In tiles a step. */
  drift: Vector;
  age: number;
  duration: number;
  source: Source;
}

export type PickupKind = 'coin' | 'heart' | 'charge';

export interface Pickup extends Entity {
  kind: PickupKind;
  push: Vector;
  age: number;
}

/** On a whole tile. */
export interface Chest extends Point {
  id: number;
  open: boolean;
  mimic: boolean;
}

/** On a whole tile. */
export interface Trap extends Point {
  kind: TrapKind;
  state: 'idle' | 'warn' | 'active';
  timer: number;
}

export type Goods =
  { type: 'relic'; id: RelicId } | { type: 'weapon'; id: WeaponId } | { type: 'gem'; id: GemId } | { type: 'heart' };

/** What stands on a pedestal, on a whole tile. Taking a free offer removes the others. */
export interface Offer extends Point {
  id: number;
  goods: Goods;
  price: number;
}

/** Ground that has come of play, and will not last. */
export interface Fading {
  /** The tile's index. */
  tile: number;
  age: number;
}

/** What is still coming out of a pocket or a barrel. */
export interface Spill {
  kind: PocketKind;
  /** Indexes of the tiles that it has found, the nearest first, and how many of them it has passed. */
  found: number[];
  passed: number;
  /** Tiles still to cover. */
  left: number;
  age: number;
}

/** A raider's tunnel, and those who are to come down it. */
export interface Raid {
  /** The raider's id, until it breaks through. */
  digger: number | null;
  /** Tiles still to pass, the next one last. */
  route: number[];
  /** Where the tunnel begins, and where it comes out. */
  start: Point;
  mouth: Post;
  wave: EnemyKind[];
  /** Steps until the next of the wave. */
  timer: number;
}
