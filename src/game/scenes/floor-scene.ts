import Phaser from 'phaser';
import { generateFloor } from '../../generator/floor.ts';
import type { Session } from '../session.ts';
import { RunView } from '../views/run-view.ts';

/** Generates each floor as the hero reaches it, drives the rules and draws the run. It sleeps behind the title. */
export class FloorScene extends Phaser.Scene {
  readonly #session: Session;
  #view!: RunView;

  constructor(session: Session) {
    super('Floor');
    this.#session = session;
  }

  create(): void {
    this.#view = new RunView(this, this.#session);
  }

  override update(_time: number, elapsedMs: number): void {
    const session = this.#session;
    session.advance(elapsedMs);
    if (session.climber) {
      const { seed, depth } = session.climber;
      session.enterFloor(generateFloor({ seed, depth, ...session.tuning }));
      this.#view.arrive();
    }
    if (session.run) this.#view.draw(session.run, elapsedMs);
    else this.scene.switch('Title');
  }
}
