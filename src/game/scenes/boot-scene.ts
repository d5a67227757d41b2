import atlas from 'virtual:atlas';
import Phaser from 'phaser';
import { LoadError } from '../../ui/crash.ts';
import type { Session } from '../session.ts';
import { ATLAS, prepareTextures } from '../views/textures.ts';

export class BootScene extends Phaser.Scene {
  readonly #session: Session;

  constructor(session: Session) {
    super('Boot');
    this.#session = session;
  }

  preload(): void {
    this.load.image(ATLAS, atlas.url);
  }

  create(): void {
    if (!this.textures.exists(ATLAS)) throw new LoadError(`Failed to fetch ${atlas.url}`);
    prepareTextures(this.textures);
    // The player may have begun while the engine was on its way.
    const { run, climber } = this.#session;
    this.scene.start(run || climber ? 'Floor' : 'Title');
  }
}
