import Phaser from 'phaser';
import { TILE_SIZE } from '../../formats/pixel-art-atlas.ts';
import type { Lens } from '../lens.ts';
import { Depth } from '../views/depths.ts';
import { addCanvas } from '../views/textures.ts';
import type { LightField } from './light-field.ts';
import type { Mood } from './moods.ts';

/** Smoothing needs a tile beyond each edge of the view, and the view may start part way through one. */
const SPARE_TILES = 3;

/** Multiplies by twice the light, so that it can brighten as well as darken. Hard light is Canvas's nearest blend. */
function lightBlend({ renderer }: Phaser.Scene): number {
  if (!(renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer)) return Phaser.BlendModes.HARD_LIGHT;
  const { gl } = renderer;
  return renderer.addBlendMode([gl.DST_COLOR, gl.SRC_COLOR], gl.FUNC_ADD);
}

/** Lays the light over the view, as a texture of one pixel a tile. Stretching it smoothly softens every edge. */
export class LightMap {
  readonly #texture: Phaser.Textures.CanvasTexture;
  readonly #image: Phaser.GameObjects.Image;

  constructor(scene: Phaser.Scene) {
    this.#texture = addCanvas(scene.textures, `light/${scene.scene.key}`);
    this.#image = scene.add.image(0, 0, this.#texture).setOrigin(0).setScale(TILE_SIZE);
    this.#image.setDepth(Depth.light).setBlendMode(lightBlend(scene));
  }

  draw(field: LightField, lens: Lens, moment: { mood: Mood; time: number }): void {
    const texture = this.#texture;
    const area = {
      x: Math.floor(lens.x / TILE_SIZE) - 1,
      y: Math.floor(lens.y / TILE_SIZE) - 1,
      width: Math.ceil(lens.width / TILE_SIZE) + SPARE_TILES,
      height: Math.ceil(lens.height / TILE_SIZE) + SPARE_TILES,
    };
    if (area.width !== texture.width || area.height !== texture.height) {
      texture.setSize(area.width, area.height).update();
      this.#image.setSizeToFrame();
    }
    field.render(texture.imageData.data, area, moment);
    texture.putData(texture.imageData, 0, 0).refresh();
    this.#image.setPosition(area.x * TILE_SIZE, area.y * TILE_SIZE);
  }
}
