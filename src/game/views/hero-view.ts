import type { Light } from '../../art/biome-looks.ts';
import { HEROES } from '../../content/heroes.ts';
import { WEAPONS } from '../../content/weapons.ts';
import type { Point } from '../../core/grid.ts';
import type { Vector } from '../../core/vector.ts';
import type { Hero } from '../../rules/entities.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isConcealed } from '../../rules/space/footing.ts';
import { isGasping } from '../../ui/gauges.ts';
import { flicker } from '../light/torchlight.ts';
import { Colour } from './colours.ts';
import { Depth } from './depths.ts';
import { paintOutline, paintShadow, paintStatuses, tintOf } from './figure-marks.ts';
import type { Frame } from './frame.ts';
import { durationOf } from './painter.ts';

/** In pixels above the ground. */
export const HAND_HEIGHT = 5;

const LANTERN_REACH = 6.5;
const SWING_SECONDS = 0.2;
const FLASH_SECONDS = 0.08;
/** Steps in each half of the blink after a hit. */
const BLINK = 5;
/** In a scrum the hero covers those who stand up to this many tiles nearer. */
const PRECEDENCE = 0.7;
const PAIN_SECONDS = 0.6;
const PAIN: Light = [1.1, 0.3, 0.35];
/** Coming out of the ground, by choice or not: seconds in the air, and the height in pixels. */
const LEAPS = { erupted: { seconds: 0.38, height: 20 }, flushed: { seconds: 0.45, height: 16 } } as const;
const DAZED_SECONDS = 0.9;
const BALK_SECONDS = 0.25;
const CONCEALED_ALPHA = 0.7;
const GRAVE: Light = [0.12, 0.1, 0.16];

export function facingName({ x, y }: Vector): 'down' | 'up' | 'side' {
  // Diagonals show the side, which has the clearest outline.
  if (Math.abs(x) > Math.abs(y) - 0.1) return 'side';
  return y > 0 ? 'down' : 'up';
}

function spriteOf({ kind, pose, facing }: Hero, poseAge: number, isLeaping: boolean): string {
  const { art } = HEROES[kind];
  if (pose === 'hurt' || pose === 'die') return `${art}/${pose}`;
  if (pose === 'dig' && poseAge < durationOf(`${art}/dive`)) return `${art}/dive`;
  if (isLeaping && (pose === 'idle' || pose === 'walk')) return `${art}/erupt`;
  return `${art}/${pose}-${facingName(facing)}`;
}

function alphaOf({ room, run: { hero } }: Frame): number {
  if (hero.pose === 'die' || hero.pose === 'hurt' || hero.pose === 'dig') return 1;
  if (hero.mercy % (2 * BLINK) >= BLINK) return 0.6;
  return isConcealed(room, hero) ? CONCEALED_ALPHA : 1;
}

export class HeroView {
  #swing = { since: Number.NEGATIVE_INFINITY, angle: 0 };
  #leap: { since: number; type: keyof typeof LEAPS } = { since: Number.NEGATIVE_INFINITY, type: 'erupted' };
  #hurtAt = Number.NEGATIVE_INFINITY;
  #balkedAt = Number.NEGATIVE_INFINITY;

  hear(event: GameEvent, time: number): void {
    if (event.type === 'hurt') this.#hurtAt = time;
    if (event.type === 'refused') this.#balkedAt = time;
    if (event.type === 'attack') this.#swing = { since: time, angle: Math.atan2(event.direction.y, event.direction.x) };
    if (event.type === 'erupted' || event.type === 'flushed') this.#leap = { since: time, type: event.type };
  }

  draw(frame: Frame): void {
    const { stage, run } = frame;
    const { hero } = run;
    const { painter, time } = stage;
    const at = frame.placeOf(hero);
    const poseAge = frame.ageOf(hero, hero.pose);
    const isUnder = hero.pose === 'dig';
    const leapAge = time - this.#leap.since;
    const lift = isUnder ? 0 : this.#heightAt(leapAge);
    const name = spriteOf(hero, poseAge, lift > 0);
    const trembles = isGasping(hero) || time - this.#balkedAt < BALK_SECONDS;
    const style = {
      // Inside a wall, the rock that flies would bury the mound.
      depth: isUnder ? Depth.effects + 1 : Depth.actors + at.y + PRECEDENCE,
      age: hero.pose === 'attack' ? time - this.#swing.since : lift > 0 ? leapAge : poseAge,
      mirrored: hero.facing.x < 0 && facingName(hero.facing) === 'side',
      alpha: alphaOf(frame),
      silhouette: (hero.pose === 'die' || hero.pose === 'hurt') && poseAge < FLASH_SECONDS,
      shift: trembles ? 1.4 * Math.sin(70 * time) : 0,
      lift,
      tint: tintOf(hero),
    };
    const figure = { name, at, style };
    if (!isUnder) paintShadow(painter, at);
    if (isGasping(hero)) paintOutline(painter, figure, Colour.chalk);
    else if (hero.shell) paintOutline(painter, figure, Colour.ice);
    painter.paint(name, at, style);
    if (style.alpha === 1) painter.paint(name, at, { ...style, depth: Depth.heroThrough, alpha: 0.6 });
    if (!isUnder) paintStatuses(painter, hero, { at, style: { depth: Depth.heroThrough, age: time } });
    if (this.#leap.type === 'flushed' && leapAge < DAZED_SECONDS)
      painter.paint('fx/stun', at, { depth: Depth.marks, age: time, lift: lift + 23 });
    if (lift === 0 || hero.pose === 'attack') this.#drawWeapon(frame, at, style);
    this.#light(frame, at, poseAge);
  }

  #heightAt(leapAge: number): number {
    const { seconds, height } = LEAPS[this.#leap.type];
    // It starts off the ground, so that the very first frame shows the hero out.
    const share = 0.1 + (0.9 * leapAge) / seconds;
    return Math.max(0, 4 * height * share * (1 - share));
  }

  #light({ stage, run }: Frame, at: Point, poseAge: number): void {
    const { painter, time, mood } = stage;
    const isDead = run.hero.pose === 'die';
    const pain = 1 - (time - this.#hurtAt) / PAIN_SECONDS;
    if (isDead) stage.vignette = { light: GRAVE, strength: 1 + 12 * Math.min(1, poseAge / 2) ** 2 };
    else if (pain > 0 && !stage.isCalm) stage.vignette = { light: PAIN, strength: 1.3 * pain };

    const flame = flicker(time, 1) * (isDead ? Math.max(0.35, 1 - poseAge / 2) : 1);
    stage.light.shine({ ...at, light: mood.lantern, reach: LANTERN_REACH * flame, strength: flame });
    painter.glow(at, { colour: Colour.amber, radius: 2.5, alpha: 0.2 * flame, lift: 3 });
  }

  #drawWeapon({ stage, run }: Frame, at: Point, { alpha, lift }: { alpha: number; lift: number }): void {
    const { weapon, pose, facing } = run.hero;
    const { style } = WEAPONS[weapon];
    if (pose !== 'idle' && pose !== 'walk' && pose !== 'attack') return;
    if (style === 'throw' && run.shots.some(({ kind }) => kind === 'disc')) return;
    const progress = (stage.time - this.#swing.since) / SWING_SECONDS;
    const grip = progress < 1 ? swung(style, this.#swing.angle, progress) : carried(facing);
    const depth = grip.behind ? Depth.actors + at.y + PRECEDENCE - 0.01 : Depth.heroThrough + 1;
    stage.painter.paint(`weapon/${weapon}`, at, { ...grip, depth, alpha, lift: grip.lift + lift });
  }
}

interface Grip {
  shift: number;
  lift: number;
  rotation: number;
  behind: boolean;
}

/** Upright, in the paw that has no lantern. */
function carried(facing: Vector): Grip {
  const view = facingName(facing);
  const shift = { down: -7, up: 7, side: facing.x < 0 ? 8 : -8 }[view];
  return { shift, lift: HAND_HEIGHT, rotation: -Math.PI / 2, behind: view !== 'down' };
}

function swung(style: string, aim: number, progress: number): Grip {
  const eased = 1 - (1 - progress) ** 3;
  const rotation = style === 'sweep' ? aim + handOf(aim) * (eased * 2.4 - 1.2) : aim;
  const out = style === 'sweep' ? 7 : 4 + 18 * Math.sin(Math.PI * eased);
  const down = Math.sin(rotation);
  return { shift: Math.cos(rotation) * out, lift: HAND_HEIGHT - down * out, rotation, behind: down < -0.3 };
}

/** A sweep always comes down from above: clockwise (1) to the right, anticlockwise (-1) to the left. */
export function handOf(aim: number): number {
  return Math.cos(aim) < -0.01 ? -1 : 1;
}
