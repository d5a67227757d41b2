import atlas from 'virtual:atlas';
import Phaser from 'phaser';
import { LoadError } from '../../ui/crash.ts';
import { ATLAS, prepareTextures } from '../views/textures.ts';

export class BootScene extends Phaser.Scene {
  constructor() {
    super('Boot');
  }

  preload(): void {
    this.load.image(ATLAS, atlas.url);
  }

  create(): void {
    if (!this.textures.exists(ATLAS)) throw new LoadError(`Failed to fetch ${atlas.url}`);
    prepareTextures(this.textures);
    this.scene.start('Title');
  }
}
