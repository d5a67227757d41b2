import atlas from 'virtual:atlas';
import Phaser from 'phaser';

export const ATLAS = 'atlas';
/** The atlas in plain white. A hit flashes with it, since the Canvas renderer cannot tint. */
export const SILHOUETTES = 'silhouettes';
export const GLOW = 'glow';

const GLOW_RADIUS = 32;

export function addCanvas(textures: Phaser.Textures.TextureManager, key: string): Phaser.Textures.CanvasTexture {
  return textures.addCanvas(key, document.createElement('canvas')) as Phaser.Textures.CanvasTexture;
}

function addSilhouettes(textures: Phaser.Textures.TextureManager): void {
  // Not one of Phaser's canvas textures, which would read all these pixels back and keep them.
  const canvas = Object.assign(document.createElement('canvas'), { width: atlas.width, height: atlas.height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(textures.get(ATLAS).getSourceImage() as HTMLImageElement, 0, 0);
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = 'white';
  context.fillRect(0, 0, atlas.width, atlas.height);
  textures.create(SILHOUETTES, canvas);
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
  addSilhouettes(textures);
  addGlow(textures);
  for (const key of [ATLAS, SILHOUETTES]) {
    const texture = textures.get(key);
    texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
    for (const [name, { frames, width, height }] of Object.entries(atlas.sprites)) {
      for (const [index, { x, y }] of frames.entries()) texture.add(`${name}/${index}`, 0, x, y, width, height);
    }
  }
}
