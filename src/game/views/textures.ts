import atlas from 'virtual:atlas';
import Phaser from 'phaser';

export const ATLAS = 'atlas';
/**
 * The atlas, and beside it a copy in plain white for flashes and outlines, since the Canvas renderer cannot tint.
 * They share a texture because each change of texture costs a draw call.
 */
export const SPRITES = 'sprites';
export const GLOW = 'glow';

const GLOW_RADIUS = 32;

export function addCanvas(textures: Phaser.Textures.TextureManager, key: string): Phaser.Textures.CanvasTexture {
  return textures.addCanvas(key, document.createElement('canvas')) as Phaser.Textures.CanvasTexture;
}

function addSprites(textures: Phaser.Textures.TextureManager): void {
  // Not one of Phaser's canvas textures, which would read all these pixels back and keep them.
  const canvas = Object.assign(document.createElement('canvas'), { width: 2 * atlas.width, height: atlas.height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  for (const x of [0, atlas.width]) context.drawImage(textures.get(ATLAS).getSourceImage() as HTMLImageElement, x, 0);
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = 'white';
  context.fillRect(atlas.width, 0, atlas.width, atlas.height);
  textures.create(SPRITES, canvas);
}

function addGlow(textures: Phaser.Textures.TextureManager): void {
  const texture = addCanvas(textures, GLOW).setSize(2 * GLOW_RADIUS);
  const { context } = texture;
  const gradient = context.createRadialGradient(GLOW_RADIUS, GLOW_RADIUS, 0, GLOW_RADIUS, GLOW_RADIUS, GLOW_RADIUS);
  for (let stop = 0; stop <= 8; stop++) gradient.addColorStop(stop / 8, `rgb(255 255 255 / ${(1 - stop / 8) ** 2.5})`);
  context.fillStyle = gradient;
  context.fillRect(0, 0, texture.width, texture.height);
  texture.refresh();
}

/** Names the loaded atlas's frames, and makes the textures that derive from it. They last as long as the page. */
export function prepareTextures(textures: Phaser.Textures.TextureManager): void {
  addSprites(textures);
  addGlow(textures);
  for (const key of [ATLAS, SPRITES]) textures.get(key).setFilter(Phaser.Textures.FilterMode.NEAREST);
  const texture = textures.get(SPRITES);
  for (const [name, { frames, width, height }] of Object.entries(atlas.sprites)) {
    for (const [index, { x, y }] of frames.entries()) {
      texture.add(`${name}/${index}`, 0, x, y, width, height);
      texture.add(`white/${name}/${index}`, 0, atlas.width + x, y, width, height);
    }
  }
}
