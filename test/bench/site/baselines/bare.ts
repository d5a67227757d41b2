import atlas from 'virtual:atlas';
import Phaser from 'phaser';

/** One layer of 41x25 tiles and 30 moving sprites in stock Phaser, on a canvas the size of the game's. */
class Bare extends Phaser.Scene {
  preload() {
    this.load.image('atlas', atlas.url);
  }

  create() {
    const { tileSize, margin, spacing } = atlas.tileset;
    const data = Array.from({ length: 25 }, (_, y) => Array.from({ length: 41 }, (_, x) => (x * 7 + y * 3) % 16));
    const map = this.make.tilemap({ data, tileWidth: tileSize, tileHeight: tileSize });
    map.createLayer(0, map.addTilesetImage('atlas', 'atlas', tileSize, tileSize, margin, spacing));
    const { frames, width, height } = atlas.sprites['hero/idle-down'];
    this.textures.get('atlas').add('hero', 0, frames[0].x, frames[0].y, width, height);
    this.sprites = Array.from({ length: 30 }, () => this.add.sprite(0, 0, 'atlas', 'hero'));
    globalThis.scene = this;
  }

  update(time) {
    for (const [index, sprite] of this.sprites.entries()) {
      sprite.setPosition(320 + 280 * Math.sin(time / 900 + index), 180 + 150 * Math.cos(time / 700 + 2 * index));
    }
  }
}

globalThis.game = new Phaser.Game({ width: 640, height: 360, zoom: 2, pixelArt: true, banner: false, scene: Bare });
