import Phaser from 'phaser';
import type { Light, Mood } from '../../art/biome-looks.ts';
import { TILE_SIZE } from '../../art/pixel-art-atlas.ts';
import type { Rect } from '../../core/grid.ts';
import type { Viewport } from '../viewport.ts';
import { Depth } from '../views/depths.ts';
import { addCanvas } from '../views/textures.ts';
import { blendLight, type LightField } from './light-field.ts';

/** The light that the view's corners fall off to. At a strength of 1 they reach it, and above 1 it closes in. */
export interface Vignette {
  light: Light;
  strength: number;
}

/** Smoothing needs a tile beyond each edge of the view, and the view may start part way through one. */
const SPARE_TILES = 3;
/** The texture's value for a light of 1. */
const NEUTRAL = 127.5;
/** Light this soft looks the same at twenty pictures a second. */
const FRESH_SECONDS = 0.045;

/** Multiplies by twice the light, so that it can brighten as well as darken. On dark art, "overlay" does the same. */
function lightBlend({ renderer }: Phaser.Scene): number {
  if (renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer) {
    const { gl } = renderer;
    return renderer.addBlendMode([gl.DST_COLOR, gl.SRC_COLOR], gl.FUNC_ADD);
  }
  // Phaser fills this table before its own test of the browser has ended, and so leaves the mode out.
  renderer.blendModes[Phaser.BlendModes.OVERLAY] = 'overlay';
  return Phaser.BlendModes.OVERLAY;
}

/** Lays the light over the view, as a texture of one pixel a tile. Stretching it smoothly softens every edge. */
export class LightMap {
  readonly #texture: Phaser.Textures.CanvasTexture;
  readonly #image: Phaser.GameObjects.Image;
  readonly #viewport: Viewport;
  #lights = new Float32Array(0);
  /** Seconds for which the texture may still be shown as it is. */
  #fresh = 0;

  constructor(scene: Phaser.Scene, viewport: Viewport) {
    this.#viewport = viewport;
    this.#texture = addCanvas(scene.textures, `light/${scene.scene.key}`);
    this.#image = scene.add.image(0, 0, this.#texture).setOrigin(0).setScale(TILE_SIZE);
    this.#image.setDepth(Depth.light).setBlendMode(lightBlend(scene));
  }

  /** Call as each frame begins, and with `Infinity` when the room has changed. */
  age(seconds: number): void {
    // While time stands still the view may yet change, and there is no fight to save work for.
    this.#fresh = seconds === 0 ? 0 : this.#fresh - seconds;
  }

  draw(field: LightField, moment: { mood: Mood; time: number; vignette: Vignette }): void {
    const texture = this.#texture;
    const viewport = this.#viewport;
    const area = {
      x: Math.floor(viewport.x / TILE_SIZE) - 1,
      y: Math.floor(viewport.y / TILE_SIZE) - 1,
      width: Math.ceil(viewport.width / TILE_SIZE) + SPARE_TILES,
      height: Math.ceil(viewport.height / TILE_SIZE) + SPARE_TILES,
    };
    if (area.width !== texture.width || area.height !== texture.height) {
      texture.setSize(area.width, area.height).update();
      this.#image.setSizeToFrame();
      this.#lights = new Float32Array(3 * area.width * area.height);
    } else if (this.#fresh > 0 && this.#image.x === area.x * TILE_SIZE && this.#image.y === area.y * TILE_SIZE) {
      return;
    }
    this.#fresh = FRESH_SECONDS;
    field.render(this.#lights, area, moment);
    this.#develop(area, moment.vignette);
    texture.putData(texture.imageData, 0, 0).refresh();
    this.#image.setPosition(area.x * TILE_SIZE, area.y * TILE_SIZE);
  }

  #develop(area: Rect, { light, strength }: Vignette): void {
    const viewport = this.#viewport;
    const lights = this.#lights;
    const pixels = this.#texture.imageData.data;
    for (let y = 0, at = 0, out = 0; y < area.height; y++) {
      const down = (2 * ((area.y + y + 0.5) * TILE_SIZE - viewport.y)) / viewport.height - 1;
      for (let x = 0; x < area.width; x++, at += 3, out += 4) {
        const across = (2 * ((area.x + x + 0.5) * TILE_SIZE - viewport.x)) / viewport.width - 1;
        const outwards = (across * across + down * down) / 2;
        blendLight(lights, at, light, Math.min(1, strength * outwards * outwards));
        pixels[out] = lights[at] * NEUTRAL;
        pixels[out + 1] = lights[at + 1] * NEUTRAL;
        pixels[out + 2] = lights[at + 2] * NEUTRAL;
        pixels[out + 3] = 255;
      }
    }
  }
}
