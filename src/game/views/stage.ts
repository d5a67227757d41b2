import type Phaser from 'phaser';
import { BIOME_LOOKS, type Mood } from '../../art/biome-looks.ts';
import type { Point } from '../../core/grid.ts';
import { LightField, type LitRoom } from '../light/light-field.ts';
import { LightMap, type Vignette } from '../light/light-map.ts';
import { Backdrop } from '../scenery/backdrop.ts';
import { type Decor, type DressedRoom, dress, flamesOf, leftStanding, type Piece } from '../scenery/dressing.ts';
import { paintFlame, paintMotes } from '../scenery/scenery.ts';
import type { Viewport } from '../viewport.ts';
import { Painter } from './painter.ts';

export type StagedRoom = LitRoom & DressedRoom;

const SHADE: Vignette = { light: [0.2, 0.2, 0.3], strength: 0.8 };

/** A lit and furnished room to paint sprites in. A frame is: place the viewport, `begin`, paint, `finish`. */
export class Stage {
  readonly viewport: Viewport;
  readonly painter: Painter;
  readonly light = new LightField();
  /** Seconds of animation so far. */
  time = 0;
  decor: Decor = { biome: 'cellars', variation: 0 };
  /** Lasts for one frame. */
  vignette = SHADE;
  readonly #camera: Phaser.Cameras.Scene2D.Camera;
  readonly #backdrop: Backdrop;
  readonly #lightMap: LightMap;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #burning: Piece[] = [];
  #still: Piece[] = [];

  constructor(scene: Phaser.Scene, viewport: Viewport) {
    this.viewport = viewport;
    this.painter = new Painter(scene, viewport);
    this.#camera = scene.cameras.main;
    this.#backdrop = new Backdrop(scene);
    this.#lightMap = new LightMap(scene, viewport);
  }

  get mood(): Mood {
    return BIOME_LOOKS[this.decor.biome].mood;
  }

  /** The player has asked for no motion that the game can do without. */
  get isCalm(): boolean {
    return this.#reducedMotion.matches;
  }

  enter(room: StagedRoom, decor: Decor): void {
    this.decor = decor;
    this.light.enter(room);
    this.reshape(room);
  }

  /** The same room, with any of its tiles changed. */
  reshape(room: StagedRoom): void {
    const pieces = dress(room, this.decor);
    this.#burning = pieces.filter(({ flame }) => flame);
    this.#still = pieces.filter(({ flame }) => !flame);
    this.light.reshape(room, flamesOf(pieces));
    this.#lightMap.age(Number.POSITIVE_INFINITY);
    this.#backdrop.show(room, this.decor, this.#still);
  }

  /** The same room, with one wall dug away. It costs by the tiles near that one, however large the room is. */
  dig(tile: Point): void {
    this.#burning = leftStanding(this.#burning, tile);
    this.#still = leftStanding(this.#still, tile);
    this.light.dig(tile, flamesOf(this.#burning));
    this.#backdrop.dig(tile, this.#still);
  }

  /** How much of the thing at a position shows: all of it in sight, and none elsewhere. */
  visibilityAt(at: Point): number {
    return Math.max(0, this.light.seenAt(at) - 1);
  }

  begin(seconds: number): void {
    this.time += seconds;
    this.vignette = SHADE;
    this.painter.clear();
    this.light.advance(seconds);
    this.#lightMap.age(seconds);
    this.#backdrop.cover(this.viewport);
  }

  finish(): void {
    for (const piece of this.#burning) paintFlame(this, piece);
    if (!this.isCalm) paintMotes(this);
    this.#camera.setScroll(this.viewport.x, this.viewport.y);
    this.#lightMap.draw(this.light, this);
  }
}
