import type Phaser from 'phaser';
import type { BiomeName } from '../../content/biomes.ts';
import type { Point } from '../../core/grid.ts';
import { autoTile, type Scene } from '../../formats/auto-tile.ts';
import type { Lens } from '../lens.ts';
import { LightField, type LitRoom } from '../light/light-field.ts';
import { LightMap } from '../light/light-map.ts';
import { MOODS, type Mood } from '../light/moods.ts';
import { Painter } from './painter.ts';
import { TileView } from './tile-view.ts';

export interface Look {
  biome: BiomeName;
  variation: number;
}

/** A lit room to paint sprites in. A frame is `begin`, any painting, then `finish`. */
export class Stage {
  readonly painter: Painter;
  readonly light = new LightField();
  /** Seconds of animation so far. */
  time = 0;
  look: Look = { biome: 'cellars', variation: 0 };
  readonly #lens: Lens;
  readonly #camera: Phaser.Cameras.Scene2D.Camera;
  readonly #tiles: TileView;
  readonly #lightMap: LightMap;

  constructor(scene: Phaser.Scene, lens: Lens) {
    this.painter = new Painter(scene);
    this.#lens = lens;
    this.#camera = scene.cameras.main;
    this.#tiles = new TileView(scene);
    this.#lightMap = new LightMap(scene);
  }

  get mood(): Mood {
    return MOODS[this.look.biome];
  }

  enter(room: LitRoom & Scene, look: Look): void {
    this.look = look;
    this.light.enter(room);
    this.#lay(room);
  }

  /** The same room, with some tiles changed. */
  reshape(room: LitRoom & Scene): void {
    this.light.reshape(room);
    this.#lay(room);
  }

  /** How much of the thing at a position shows: all of it in sight, and none elsewhere. */
  visibilityAt(at: Point): number {
    return Math.max(0, this.light.seenAt(at) - 1);
  }

  begin(seconds: number): void {
    this.time += seconds;
    this.painter.clear();
    this.light.advance(seconds);
  }

  finish(): void {
    this.#camera.setScroll(this.#lens.x, this.#lens.y);
    this.#lightMap.draw(this.light, this.#lens, this);
  }

  #lay(room: Scene): void {
    this.#tiles.show(room, autoTile(room, this.look.biome, this.look.variation));
  }
}
