import type Phaser from 'phaser';
import { variationOf } from '../../art/auto-tile.ts';
import { TILE_SIZE } from '../../art/pixel-art-atlas.ts';
import { BIOME_NAMES } from '../../content/biomes.ts';
import type { Point } from '../../core/grid.ts';
import { ahead, distance, middleOf, towards, type Vector } from '../../core/vector.ts';
import { rubble } from '../effects/bursts.ts';
import { Particles } from '../effects/particles.ts';
import { flicker } from '../light/torchlight.ts';
import type { Session } from '../session.ts';
import { Colour } from './colours.ts';
import { Depth } from './depths.ts';
import { type Dig, Digging } from './digging.ts';
import { paintShadow } from './figure-marks.ts';
import { Stage } from './stage.ts';

interface Mole {
  at: Point;
  goal: Point;
  facing: Vector;
}

const STROKE_SECONDS = 0.07;
/** How long a finished room is shown for. */
const REST_SECONDS = 5;
/** In tiles a second. */
const MOLE_SPEED = 9;
/** A mole that has backtracked farther than this, in tiles, pops up at its new place. */
const LONGEST_WALK = 4.5;
const SIDE = { least: 17, most: 61 } as const;

function tilesAcross(pixels: number): number {
  return Math.max(SIDE.least, Math.min(Math.ceil(pixels / TILE_SIZE) | 1, SIDE.most));
}

/** Shows moles digging a room that fills the window, then another in the next biome. */
export class DiggingView {
  readonly #session: Session;
  readonly #stage: Stage;
  readonly #particles: Particles;
  readonly #moles = new Map<number, Mole>();
  #digging: Digging;
  #rooms = 0;
  /** Seconds owed to the moles. Once they have finished it only grows. */
  #owed = 0;

  constructor(scene: Phaser.Scene, session: Session) {
    this.#session = session;
    this.#stage = new Stage(scene, session.viewport);
    this.#particles = new Particles(this.#stage);
    this.#digging = this.#begin();
  }

  draw(elapsedMs: number): void {
    const { viewport } = this.#session;
    const stage = this.#stage;
    const isStill = stage.isCalm;
    const seconds = Math.min(elapsedMs / 1000, 0.1);
    // Without motion, the moles have always finished.
    const shift = isStill ? Number.POSITIVE_INFINITY : seconds;
    this.#dig(shift);
    if (this.#owed > REST_SECONDS && !isStill) this.#digging = this.#begin();

    const { finished } = this.#digging;
    viewport.follow(middleOf({ ...finished, x: 0, y: 0 }), finished);
    stage.begin(isStill ? 0 : seconds);
    for (const mole of this.#moles.values()) this.#drawMole(mole, shift);
    if (!isStill) this.#particles.draw();
    stage.finish();
  }

  #begin(): Digging {
    const { viewport, shippedTuning } = this.#session;
    const biome = BIOME_NAMES[this.#rooms++ % BIOME_NAMES.length];
    const size = { width: tilesAcross(viewport.width), height: tilesAcross(viewport.height) };
    const digging = new Digging({ ...shippedTuning, ...size, biome, seed: String(Math.random()) });
    this.#stage.enter(digging.room, { biome, variation: variationOf(digging.finished) });
    this.#moles.clear();
    this.#owed = 0;
    return digging;
  }

  #dig(seconds: number): void {
    let changed = false;
    for (this.#owed += seconds; this.#owed > STROKE_SECONDS; this.#owed -= STROKE_SECONDS) {
      const dig = this.#digging.next();
      if (!dig) break;
      this.#follow(dig);
      changed = true;
    }
    if (changed) this.#stage.reshape(this.#digging.room);
  }

  #follow(dig: Dig): void {
    const goal = middleOf(dig);
    rubble(this.#particles, goal, 3);
    if (dig.reason === 'shaping' || dig.mole === 0) return;
    const from = this.#moles.get(dig.mole)?.at ?? goal;
    const at = distance(from, goal) > LONGEST_WALK ? goal : from;
    this.#moles.set(dig.mole, { at, goal, facing: towards(from, goal) });
  }

  #drawMole(mole: Mole, seconds: number): void {
    const { painter, light, mood, time } = this.#stage;
    const { goal, facing } = mole;
    const at = ahead(mole.at, facing, Math.min(distance(mole.at, goal), MOLE_SPEED * seconds));
    mole.at = at;
    const name = this.#owed > STROKE_SECONDS ? 'miner/idle' : 'miner/dig';
    painter.paint(name, at, { depth: Depth.actors + at.y, age: time, mirrored: facing.x < 0 });
    paintShadow(painter, at);
    painter.glow(at, { colour: Colour.amber, radius: 2.5, alpha: 0.2 });
    light.shine({ ...at, light: mood.lantern, reach: 5, strength: flicker(time, goal.x) });
  }
}
