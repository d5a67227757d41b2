import Phaser from 'phaser';
import type { Session } from '../session.ts';
import { DiggingView } from '../views/digging-view.ts';

/** Behind the title, the generator's moles dig one room after another. It sleeps during a run. */
export class TitleScene extends Phaser.Scene {
  readonly #session: Session;
  #view!: DiggingView;

  constructor(session: Session) {
    super('Title');
    this.#session = session;
  }

  create(): void {
    this.#view = new DiggingView(this, this.#session);
  }

  override update(_time: number, elapsedMs: number): void {
    const { run, climber } = this.#session;
    if (run || climber) this.scene.switch('Floor');
    else this.#view.draw(elapsedMs);
  }
}
