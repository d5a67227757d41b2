import type { Mood } from '../../art/biome-looks.ts';
import type { BiomeName } from '../../content/biomes.ts';
import type { Point } from '../../core/grid.ts';
import { ahead, STILL, type Vector } from '../../core/vector.ts';
import type { GameEvent } from '../../rules/events.ts';
import { keepOnly } from '../../rules/world.ts';
import type { Lamp } from '../light/light-field.ts';
import { Depth } from '../views/depths.ts';
import { paintNumber } from '../views/figure-marks.ts';
import { durationOf, type Style } from '../views/painter.ts';
import type { Stage } from '../views/stage.ts';

/** Something short-lived that the rules know nothing of. */
export interface Particle {
  /** A sprite's name, or a number to spell out. */
  show: string | number;
  at: Point;
  style?: Partial<Style>;
  /** In seconds. By default, as long as the sprite's frames last. */
  life?: number;
  /** Tiles that it travels in its life, slowing as it goes. */
  drift?: Vector;
  /** Pixels that it floats up, and the height of the arc that it hops in. */
  rise?: number;
  hop?: number;
  /** The last share of its life, in which it fades. */
  fades?: number;
  /** Seconds for which it starts out white. */
  flashes?: number;
  /** It spins and shrinks to nothing, as if falling away. */
  tumbles?: true;
  /** A light that dies down with it. */
  lamp?: Pick<Lamp, 'light' | 'reach'>;
}

export type EventOf<Type> = Extract<GameEvent, { type: Type }>;
export type Bursts = { [Type in GameEvent['type']]?: (particles: Particles, event: EventOf<Type>) => void };

interface Living {
  particle: Particle;
  /** Rewritten for each frame. */
  style: Style;
  born: number;
  life: number;
}

/** More than this would only hide the fight. */
const MOST = 180;

export class Particles {
  readonly #stage: Stage;
  #living: Living[] = [];

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get mood(): Mood {
    return this.#stage.mood;
  }

  get biome(): BiomeName {
    return this.#stage.decor.biome;
  }

  add(particle: Particle, delay = 0): void {
    const life = particle.life ?? durationOf(String(particle.show));
    const style = { depth: Depth.effects, ...particle.style };
    if (this.#living.length < MOST) this.#living.push({ particle, style, life, born: this.#stage.time + delay });
  }

  /** Throws copies out every way, each up to `reach` tiles, on top of the particle's own drift. */
  scatter(particle: Particle, { count, reach }: { count: number; reach: number }): void {
    for (let n = 0; n < count; n++) {
      const angle = (2 * Math.PI * (n + Math.random())) / count;
      const way = { x: Math.cos(angle), y: Math.sin(angle) * 0.8 };
      const drift = ahead(particle.drift ?? STILL, way, reach * (0.5 + Math.random() / 2));
      this.add({ ...particle, drift, hop: (particle.hop ?? 0) * (0.5 + Math.random()) }, Math.random() * 0.04);
    }
  }

  clear(): void {
    this.#living = [];
  }

  draw(): void {
    const { time } = this.#stage;
    keepOnly(this.#living, ({ born, life }) => time - born < life);
    for (const living of this.#living) if (time >= living.born) this.#drawOne(living, time - living.born);
  }

  #drawOne({ particle, style, life }: Living, age: number): void {
    const { painter, light } = this.#stage;
    const { show, drift = STILL, rise = 0, hop = 0, fades, flashes, lamp } = particle;
    const { lift = 0, alpha = 1 } = particle.style ?? {};
    const share = age / life;
    const eased = 1 - (1 - share) ** 3;
    const at = ahead(particle.at, drift, eased);
    style.age = age;
    style.lift = lift + rise * eased + hop * Math.sin(Math.PI * Math.min(1, 1.4 * share));
    style.alpha = alpha * (fades ? Math.min(1, (1 - share) / fades) : 1);
    if (particle.tumbles) Object.assign(style, { scale: 1 - share ** 2, rotation: 5 * share ** 2 });
    if (flashes) style.silhouette = age < flashes;
    if (typeof show === 'number') paintNumber(painter, { value: show, at }, style);
    else painter.paint(show, at, style);
    if (lamp) light.shine({ x: at.x, y: at.y, light: lamp.light, reach: lamp.reach, strength: 1 - share });
  }
}
