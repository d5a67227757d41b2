import atlas from 'virtual:atlas';
import Phaser from 'phaser';
import { ATLAS, prepareTextures } from '../views/textures.ts';

export class BootScene extends Phaser.Scene {
  constructor() {
    super('Boot');
  }

  preload(): void {
    this.load.image(ATLAS, atlas.url);
  }

  create(): void {
    prepareTextures(this.textures);
    this.scene.start('Title');
  }
}
