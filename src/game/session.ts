import { Signal } from '../core/signal.ts';
import type { Host, Screen } from '../ui/host.ts';

/** Owns what is being played. It knows nothing of Phaser, so the title works before the engine has loaded. */
export class Session implements Host {
  readonly changed = new Signal();
  speed = 1;
  shake = true;
  seed: string | null = null;
  private paused = false;

  get screen(): Screen {
    if (this.seed === null) return 'title';
    return this.paused ? 'paused' : 'playing';
  }

  start(seed: string): void {
    this.seed = seed;
    this.resume();
  }

  pause(): void {
    this.paused = true;
    this.changed.emit();
  }

  resume(): void {
    this.paused = false;
    this.changed.emit();
  }

  quit(): void {
    this.seed = null;
    this.changed.emit();
  }
}
